resources:
  azurerm_advanced_threat_protection: {class: disposable}
  azurerm_security_center_assessment: {class: disposable}
  azurerm_security_center_assessment_metadata: {class: disposable, legacy: azurerm before 3.0}
  azurerm_security_center_assessment_policy: {class: disposable}
  azurerm_security_center_auto_provisioning: {class: disposable}
  azurerm_security_center_automation: {class: disposable}
  azurerm_security_center_contact: {class: disposable}
  azurerm_security_center_server_vulnerability_assessment: {class: disposable, legacy: azurerm before 4.0}
  azurerm_security_center_server_vulnerability_assessment_virtual_machine: {class: disposable}
  azurerm_security_center_server_vulnerability_assessments_setting: {class: disposable}
  azurerm_security_center_setting: {class: disposable}
  azurerm_security_center_storage_defender: {class: disposable}
  azurerm_security_center_subscription_pricing: {class: disposable}
  azurerm_security_center_workspace: {class: disposable}
  azurerm_sentinel_alert_rule_anomaly_built_in: {class: disposable}
  azurerm_sentinel_alert_rule_anomaly_duplicate: {class: disposable}
  azurerm_sentinel_alert_rule_fusion: {class: disposable}
  azurerm_sentinel_alert_rule_machine_learning_behavior_analytics: {class: disposable}
  azurerm_sentinel_alert_rule_ms_security_incident: {class: disposable}
  azurerm_sentinel_alert_rule_nrt: {class: disposable}
  azurerm_sentinel_alert_rule_scheduled: {class: disposable}
  azurerm_sentinel_alert_rule_threat_intelligence: {class: disposable}
  azurerm_sentinel_automation_rule: {class: disposable}
  azurerm_sentinel_data_connector_aws_cloud_trail: {class: disposable}
  azurerm_sentinel_data_connector_aws_s3: {class: disposable}
  azurerm_sentinel_data_connector_azure_active_directory: {class: disposable}
  azurerm_sentinel_data_connector_azure_advanced_threat_protection: {class: disposable}
  azurerm_sentinel_data_connector_azure_security_center: {class: disposable}
  azurerm_sentinel_data_connector_dynamics_365: {class: disposable}
  azurerm_sentinel_data_connector_iot: {class: disposable}
  azurerm_sentinel_data_connector_microsoft_cloud_app_security: {class: disposable}
  azurerm_sentinel_data_connector_microsoft_defender_advanced_threat_protection: {class: disposable}
  azurerm_sentinel_data_connector_microsoft_threat_intelligence: {class: disposable}
  azurerm_sentinel_data_connector_microsoft_threat_protection: {class: disposable}
  azurerm_sentinel_data_connector_office_365: {class: disposable}
  azurerm_sentinel_data_connector_office_365_project: {class: disposable}
  azurerm_sentinel_data_connector_office_atp: {class: disposable}
  azurerm_sentinel_data_connector_office_irm: {class: disposable}
  azurerm_sentinel_data_connector_office_power_bi: {class: disposable}
  azurerm_sentinel_data_connector_threat_intelligence: {class: disposable}
  azurerm_sentinel_data_connector_threat_intelligence_taxii: {class: disposable}
  azurerm_sentinel_log_analytics_workspace_onboarding: {class: stateful}
  azurerm_sentinel_metadata: {class: disposable}
  azurerm_sentinel_threat_intelligence_indicator: {class: disposable}
  azurerm_sentinel_watchlist: {class: stateful, unique: [name, log_analytics_workspace_id]}
  azurerm_sentinel_watchlist_item: {class: disposable}
