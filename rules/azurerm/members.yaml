rules:
  - id: azurerm.members.sets
    types: [azurerm_active_directory_domain_service, azurerm_analysis_services_server, azurerm_api_management_api, azurerm_api_management_api_diagnostic,
      azurerm_api_management_api_operation, azurerm_api_management_authorization_server, azurerm_api_management_backend, azurerm_api_management_diagnostic,
      azurerm_application_gateway, azurerm_application_insights_api_key, azurerm_application_insights_smart_detection_rule, azurerm_automation_schedule,
      azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload, azurerm_backup_protected_vm, azurerm_batch_account,
      azurerm_batch_pool, azurerm_bot_channel_directline, azurerm_bot_channel_facebook, azurerm_bot_channel_line, azurerm_bot_channel_web_chat,
      azurerm_cdn_endpoint, azurerm_cdn_frontdoor_profile, azurerm_cdn_frontdoor_rule, azurerm_container_registry, azurerm_container_registry_task,
      azurerm_container_registry_webhook, azurerm_cosmosdb_account, azurerm_cosmosdb_gremlin_graph, azurerm_cosmosdb_sql_container,
      azurerm_cosmosdb_sql_role_definition, azurerm_cost_anomaly_alert, azurerm_custom_provider, azurerm_data_factory_integration_runtime_self_hosted,
      azurerm_data_factory_trigger_blob_event, azurerm_data_factory_trigger_custom_event, azurerm_data_factory_trigger_tumbling_window,
      azurerm_data_protection_backup_instance_data_lake_storage, azurerm_data_protection_backup_policy_blob_storage,
      azurerm_data_protection_backup_policy_data_lake_storage, azurerm_data_protection_backup_policy_kubernetes_cluster,
      azurerm_data_protection_backup_policy_mysql_flexible_server, azurerm_data_protection_backup_policy_postgresql,
      azurerm_data_protection_backup_policy_postgresql_flexible_server, azurerm_databricks_workspace, azurerm_dedicated_hardware_security_module,
      azurerm_dev_center_project_environment_type, azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_windows_virtual_machine, azurerm_eventhub,
      azurerm_eventhub_namespace_customer_managed_key, azurerm_express_route_connection, azurerm_fabric_capacity, azurerm_firewall_policy,
      azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster,
      azurerm_hdinsight_spark_cluster, azurerm_healthcare_fhir_service, azurerm_healthcare_service, azurerm_healthcare_workspace, azurerm_hpc_cache,
      azurerm_hpc_cache_access_policy, azurerm_hpc_cache_nfs_target, azurerm_iot_security_device_group, azurerm_iot_security_solution, azurerm_key_vault,
      azurerm_key_vault_certificate_contacts, azurerm_key_vault_managed_hardware_security_module, azurerm_key_vault_managed_hardware_security_module_key,
      azurerm_key_vault_managed_hardware_security_module_role_definition, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool,
      azurerm_kusto_attached_database_configuration, azurerm_kusto_iothub_data_connection, azurerm_lb, azurerm_lb_probe, azurerm_lighthouse_definition,
      azurerm_linux_virtual_machine, azurerm_linux_virtual_machine_scale_set, azurerm_log_analytics_data_export_rule,
      azurerm_log_analytics_datasource_windows_event, azurerm_log_analytics_storage_insights, azurerm_log_analytics_workspace_table_custom_log,
      azurerm_logic_app_integration_account_batch_configuration, azurerm_logic_app_integration_account_partner, azurerm_logic_app_trigger_recurrence,
      azurerm_logic_app_workflow, azurerm_managed_application_definition, azurerm_managed_devops_pool, azurerm_managed_redis_geo_replication,
      azurerm_management_group, azurerm_management_group_policy_set_definition, azurerm_mongo_cluster, azurerm_monitor_data_collection_rule,
      azurerm_monitor_scheduled_query_rules_log, azurerm_monitor_smart_detector_alert_rule, azurerm_mssql_database,
      azurerm_mssql_database_vulnerability_assessment_rule_baseline, azurerm_mssql_failover_group, azurerm_mssql_job_target_group,
      azurerm_mssql_managed_instance_security_alert_policy, azurerm_mssql_server_security_alert_policy, azurerm_mssql_virtual_machine,
      azurerm_mssql_virtual_machine_availability_group_listener, azurerm_netapp_snapshot_policy, azurerm_netapp_volume, azurerm_network_connection_monitor,
      azurerm_nginx_configuration, azurerm_oracle_autonomous_database, azurerm_oracle_autonomous_database_clone_from_backup,
      azurerm_oracle_autonomous_database_clone_from_database, azurerm_orbital_contact_profile, azurerm_orchestrated_virtual_machine_scale_set,
      azurerm_point_to_site_vpn_gateway, azurerm_policy_set_definition, azurerm_policy_virtual_machine_configuration_assignment, azurerm_postgresql_server,
      azurerm_powerbi_embedded, azurerm_private_link_service, azurerm_proximity_placement_group, azurerm_redis_enterprise_database,
      azurerm_resource_group_cost_management_view, azurerm_resource_provider_registration, azurerm_role_management_policy,
      azurerm_security_center_assessment_policy, azurerm_sentinel_alert_rule_fusion, azurerm_sentinel_alert_rule_ms_security_incident,
      azurerm_sentinel_alert_rule_nrt, azurerm_sentinel_alert_rule_scheduled, azurerm_service_fabric_cluster, azurerm_shared_image, azurerm_signalr_service,
      azurerm_signalr_service_network_acl, azurerm_site_recovery_replicated_vm, azurerm_site_recovery_replication_recovery_plan,
      azurerm_spring_cloud_api_portal, azurerm_spring_cloud_builder, azurerm_spring_cloud_configuration_service, azurerm_spring_cloud_dev_tool_portal,
      azurerm_spring_cloud_gateway, azurerm_spring_cloud_gateway_route_config, azurerm_storage_account, azurerm_storage_blob_inventory_policy,
      azurerm_storage_management_policy, azurerm_storage_object_replication, azurerm_subnet, azurerm_subnet_service_endpoint_storage_policy,
      azurerm_subscription_cost_management_view, azurerm_synapse_sql_pool_security_alert_policy, azurerm_synapse_workspace_security_alert_policy,
      azurerm_virtual_desktop_scaling_plan, azurerm_virtual_hub, azurerm_virtual_hub_connection, azurerm_virtual_hub_route_table_route,
      azurerm_virtual_machine_restore_point, azurerm_virtual_machine_scale_set, azurerm_virtual_network_gateway,
      azurerm_voice_services_communications_gateway, azurerm_vpn_gateway, azurerm_vpn_gateway_connection, azurerm_vpn_server_configuration,
      azurerm_web_pubsub_hub, azurerm_web_pubsub_network_acl, azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set,
      azurerm_workloads_sap_single_node_virtual_instance, azurerm_workloads_sap_three_tier_virtual_instance]
    paths: [access_control.action.allowed_caller_ip_address_range, access_control.content.allowed_caller_ip_address_range,
      access_control.trigger.allowed_caller_ip_address_range, access_control.trigger.open_authentication_policy,
      access_control.workflow_management.allowed_caller_ip_address_range, access_policy_object_ids, access_rule, action, action_group.ids, actions,
      add_on_features, additional_email_recipients, additional_workspace, additional_workspace.data_types, admin_object_ids, admin_users,
      administration_members, administrators, allow_rule.connection_from_ips_not_allowed, allow_rule.connection_to_ips_not_allowed,
      allow_rule.local_users_not_allowed, allow_rule.processes_not_allowed, allowed_authentication_modes, allowed_ip_addresses, allowed_ips, allowed_vm_sizes,
      authentication_methods, authorization, authorization.delegated_role_definition_ids, authorization_methods, auto_approval_subscription_ids,
      auto_backup.manual_schedule.days_of_week, backend_request.headers_to_log, backend_response.headers_to_log, baseline_result,
      bearer_token_sending_methods, bgp_settings.instance_0_bgp_peering_address.custom_ips, bgp_settings.instance_0_bgp_peering_address.default_ips,
      bgp_settings.instance_1_bgp_peering_address.custom_ips, bgp_settings.instance_1_bgp_peering_address.default_ips, blob_container_names,
      boot_recovery_group.post_action.fail_over_directions, boot_recovery_group.post_action.fail_over_types,
      boot_recovery_group.pre_action.fail_over_directions, boot_recovery_group.pre_action.fail_over_types, build_pack_group, business_identity, categories,
      certificate.visibility, certificate_common_names.common_names, client_authentication_method, conditions.http_version_condition.match_values,
      conditions.request_method_condition.match_values, conditions.server_port_condition.match_values, conditions.ssl_protocol_condition.match_values,
      config_file, configuration.parameter, connection_configuration.route.propagated_route_table.labels,
      connection_configuration.vpn_client_address_pool.address_prefixes, contact, container_configuration.container_image_names,
      container_registry_login_server_url, cors.allowed_headers, cors.allowed_methods, cors.allowed_origin_patterns, cors.allowed_origins,
      cors.exposed_headers, cors_configuration.allowed_headers, cors_configuration.allowed_origins, creator_role_assignment_roles, criteria.dimension,
      custom_route.address_prefixes, data_endpoint_host_names, data_sources.prometheus_forwarder.label_include_filter, databases, dataset.aggregation,
      default_access_policy.access_rule, default_node_pool.kubelet_config.allowed_unsafe_sysctls, definition.service_resources,
      delegation.service_delegation.actions, delivery_rule.cookies_condition.match_values, delivery_rule.device_condition.match_values,
      delivery_rule.http_version_condition.match_values, delivery_rule.post_arg_condition.match_values, delivery_rule.query_string_condition.match_values,
      delivery_rule.remote_address_condition.match_values, delivery_rule.request_body_condition.match_values,
      delivery_rule.request_header_condition.match_values, delivery_rule.request_method_condition.match_values,
      delivery_rule.request_scheme_condition.match_values, delivery_rule.request_uri_condition.match_values,
      delivery_rule.url_file_extension_condition.match_values, delivery_rule.url_file_name_condition.match_values,
      delivery_rule.url_path_condition.match_values, destinations, disabled_alerts, disabled_data_sources, disk_types_not_allowed,
      display_name_exclude_filter, display_name_filter, eligible_authorization, eligible_authorization.just_in_time_access_policy.approver, email_addresses,
      endpoint, endpoint.excluded_ip_addresses, endpoint.filter.item, endpoint.included_ip_addresses,
      enhanced_security_compliance.compliance_security_profile_standards, event_handler.system_events, event_system_properties, event_types, events,
      events_to_export, exclude_disk_luns, excluded_disks, export_policy_rule.allowed_clients, extensions.provision_after_extensions,
      failover_recovery_group.post_action.fail_over_directions, failover_recovery_group.post_action.fail_over_types,
      failover_recovery_group.pre_action.fail_over_directions, failover_recovery_group.pre_action.fail_over_types, feature,
      frontend_ip_configuration.inbound_nat_rules, frontend_ip_configuration.load_balancer_rules, frontend_ip_configuration.outbound_rules,
      frontend_request.headers_to_log, frontend_response.headers_to_log, gateway_ids, grant_types, http_proxy_config.no_proxy, inbound_nat_rule,
      include_disk_luns, index_policy.excluded_paths, index_policy.included_paths, index_policy.spatial_index.types, indexing_policy.spatial_index.types,
      intrusion_detection.traffic_bypass.destination_addresses, intrusion_detection.traffic_bypass.destination_ip_groups,
      intrusion_detection.traffic_bypass.destination_ports, intrusion_detection.traffic_bypass.source_addresses,
      intrusion_detection.traffic_bypass.source_ip_groups, iothub_ids, job_target, key_opts, key_vault_key_ids, kubelet_config.allowed_unsafe_sysctls,
      line_channel, linked_database_id, linked_managed_redis_ids, links.channels.end_point, listener, listener.host_names,
      load_balancer_configuration.sql_virtual_machine_ids, load_balancer_frontend_ip_configuration_ids, load_balancer_rules, log_scrubbing_rule,
      maintenance_window.allowed.hours, management_network_profile.network_interface_private_ip_addresses, month_days, monthly_schedule.days_of_month,
      multi_subnet_ip_configuration, namespace_junction, network_configuration.public_ips, network_profile,
      network_profile.load_balancer_profile.effective_outbound_ips, network_profile.nat_gateway_profile.effective_outbound_ips,
      network_profile.network_interface_private_ip_addresses, notification_rules.active_assignments.admin_notifications.additional_recipients,
      notification_rules.active_assignments.approver_notifications.additional_recipients,
      notification_rules.active_assignments.assignee_notifications.additional_recipients,
      notification_rules.eligible_activations.admin_notifications.additional_recipients,
      notification_rules.eligible_activations.approver_notifications.additional_recipients,
      notification_rules.eligible_activations.assignee_notifications.additional_recipients,
      notification_rules.eligible_assignments.admin_notifications.additional_recipients,
      notification_rules.eligible_assignments.approver_notifications.additional_recipients,
      notification_rules.eligible_assignments.assignee_notifications.additional_recipients, notifications.additional_recipients,
      openid_authentication.bearer_token_sending_methods, os_profile.linux_configuration.secret.certificate,
      os_profile.windows_configuration.secret.certificate, os_profile_secrets, output_workspace_resource_ids, page, partition_ids, permission.data_actions,
      permission.not_data_actions, permissions, permissions.data_actions, policy_definition_reference.policy_group_names,
      private_endpoint.allowed_request_types, private_endpoint.denied_request_types, private_endpoint_connection, protected_file, protection_policy,
      protection_policy.retention_monthly.monthdays, protection_policy.retention_yearly.monthdays, public_network.allowed_request_types,
      public_network.denied_request_types, query_subscription_ids, range_rule, rbac_authorization, read_permissions, registry_credential.custom,
      release_criteria.recurrence.schedule.hours, release_criteria.recurrence.schedule.minutes, release_criteria.recurrence.schedule.month_days,
      release_criteria.recurrence.schedule.monthly, release_criteria.recurrence.schedule.week_days, repository.patterns, request.header.values,
      request.query_parameter.values, request.representation.form_parameter.values, resource_type, response.header.values,
      response.representation.form_parameter.values, restore.database, restore.database.collection_names, retention_monthly.days,
      retention_rule.criteria.days_of_month, retention_rule.criteria.days_of_week, retention_rule.criteria.months_of_year,
      retention_rule.criteria.scheduled_backup_times, retention_rule.criteria.weeks_of_month, retention_rule.days_of_week, retention_rule.months_of_year,
      retention_rule.scheduled_backup_times, retention_rule.weeks_of_month, retention_yearly.days, reverse_proxy_certificate_common_names.common_names,
      roles.head_node.ssh_keys, roles.kafka_management_node.ssh_keys, roles.worker_node.ssh_keys, roles.zookeeper_node.ssh_keys, route,
      route.classification_tags, routing.propagated_route_table.labels, routing.static_vnet_route.address_prefixes, routing_rule, rule.filters.blob_types,
      rule.filters.prefix_match, rules.filter.blob_types, rules.filter.exclude_prefixes, rules.filter.prefix_match, rules.filter_out_blobs_with_prefix,
      schedule.at_these_hours, schedule.at_these_minutes, schedule.days_of_week, schedule.on_these_days, scope_resource_ids, secret.certificate,
      security_profile.cluster_users_group_dns, security_profile.ldaps_urls, service_fabric_cluster.management_endpoints,
      service_fabric_cluster.server_certificate_thumbprints, service_fabric_cluster.server_x509_name, service_location,
      service_location.allowed_media_source_address_prefixes, service_location.allowed_signaling_source_address_prefixes, service_location.esrp_addresses,
      service_location.operator_addresses, severity_filter, share_properties.smb.authentication_types, share_properties.smb.channel_encryption_type,
      share_properties.smb.kerberos_ticket_encryption_type, share_properties.smb.versions, sharing.external_tables_to_exclude,
      sharing.external_tables_to_include, sharing.functions_to_exclude, sharing.functions_to_include, sharing.materialized_views_to_exclude,
      sharing.materialized_views_to_include, sharing.tables_to_exclude, sharing.tables_to_include, shutdown_recovery_group.post_action.fail_over_directions,
      shutdown_recovery_group.post_action.fail_over_types, shutdown_recovery_group.pre_action.fail_over_directions,
      shutdown_recovery_group.pre_action.fail_over_types, single_server_configuration.disk_volume_configuration,
      single_server_configuration.virtual_machine_resource_names.data_disk, site, site.trusted_origins, sku_profile.vm_sizes, solutions,
      source.sub_type.severities_allowed, sso.scope, stateful_agent.manual_resource_prediction.friday_schedule,
      stateful_agent.manual_resource_prediction.monday_schedule, stateful_agent.manual_resource_prediction.saturday_schedule,
      stateful_agent.manual_resource_prediction.sunday_schedule, stateful_agent.manual_resource_prediction.thursday_schedule,
      stateful_agent.manual_resource_prediction.tuesday_schedule, stateful_agent.manual_resource_prediction.wednesday_schedule,
      stateless_agent.manual_resource_prediction.friday_schedule, stateless_agent.manual_resource_prediction.monday_schedule,
      stateless_agent.manual_resource_prediction.saturday_schedule, stateless_agent.manual_resource_prediction.sunday_schedule,
      stateless_agent.manual_resource_prediction.thursday_schedule, stateless_agent.manual_resource_prediction.tuesday_schedule,
      stateless_agent.manual_resource_prediction.wednesday_schedule, storage_container_names, storage_profile_os_disk.vhd_containers, subscription_ids,
      table_names, tactics, techniques, template_parameter.values, test_configuration.http_configuration.request_header,
      test_configuration.http_configuration.valid_status_code_ranges, test_group.destination_endpoints, test_group.source_endpoints,
      test_group.test_configuration_names, threat_detection_policy.disabled_alerts, threat_detection_policy.email_addresses,
      threat_intelligence_allowlist.fqdns, threat_intelligence_allowlist.ip_addresses, threats,
      three_tier_configuration.database_server_configuration.disk_volume_configuration,
      three_tier_configuration.resource_names.application_server.virtual_machine.data_disk,
      three_tier_configuration.resource_names.central_server.virtual_machine.data_disk,
      three_tier_configuration.resource_names.database_server.virtual_machine.data_disk, traffic_selector_policy,
      traffic_selector_policy.local_address_ranges, traffic_selector_policy.remote_address_ranges, trigger_dependency, unique_key.paths, unmanaged_disk,
      user_role_assignment, user_role_assignment.roles, validation, visibility_subscription_ids, vpn_client_configuration.vpn_auth_types,
      vpn_client_configuration.vpn_client_protocols, vpn_link.custom_bgp_address, vpn_protocols, week_days, weekly_schedule.days_of_week, write_permissions]
    unordered: true
    why: These are sets, whose members move when one is spelled differently.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/analysisservices/analysis_services_server_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_resource.go
    examples:
      - {type: azurerm_analysis_services_server, path: admin_users, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_analysis_services_server, path: admin_users, before: [a, b], after: [b, c], is: real}

  - id: azurerm.members.sets-2
    types: [azurerm_firewall, azurerm_healthcare_dicom_service, azurerm_monitor_activity_log_alert, azurerm_netapp_volume, azurerm_route_table,
      azurerm_security_center_subscription_pricing, azurerm_signalr_service_network_acl, azurerm_virtual_hub_route_table, azurerm_web_pubsub_network_acl]
    paths: [criteria.resource_health.current, criteria.resource_health.previous, criteria.resource_health.reason, extension, labels, private_endpoint,
      private_ip_ranges, protocols, route.destinations, subnets]
    unordered: true
    why: These are sets, whose members move when one is spelled differently.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/firewall/firewall_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/healthcare/healthcare_dicom_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/monitor/monitor_activity_log_alert_resource.go
    examples:
      - {type: azurerm_firewall, path: private_ip_ranges, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_firewall, path: private_ip_ranges, before: [a, b], after: [b, c], is: real}

  - id: azurerm.members.sets-3
    types: [azurerm_virtual_machine_scale_set]
    paths: [extension.provision_after_extensions]
    unordered: true
    why: These are sets, whose members move when one is spelled differently.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/legacy/virtual_machine_scale_set_resource.go
    examples:
      - {type: azurerm_virtual_machine_scale_set, path: extension.provision_after_extensions, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_virtual_machine_scale_set, path: extension.provision_after_extensions, before: [a, b], after: [b, c], is: real}

  - id: azurerm.members.lists
    types: [azurerm_ai_services, azurerm_api_management, azurerm_api_management_backend, azurerm_api_management_custom_domain, azurerm_app_service,
      azurerm_app_service_slot, azurerm_application_gateway, azurerm_application_insights_standard_web_test, azurerm_application_insights_web_test,
      azurerm_automation_software_update_configuration, azurerm_blueprint_assignment, azurerm_cdn_endpoint, azurerm_cdn_frontdoor_custom_domain_association,
      azurerm_cdn_frontdoor_firewall_policy, azurerm_cdn_frontdoor_route, azurerm_cdn_frontdoor_rule, azurerm_cognitive_account, azurerm_container_app,
      azurerm_container_app_job, azurerm_container_group, azurerm_cosmosdb_account, azurerm_cost_management_scheduled_action, azurerm_dashboard_grafana,
      azurerm_dashboard_grafana_managed_private_endpoint, azurerm_data_factory_managed_private_endpoint, azurerm_data_factory_pipeline,
      azurerm_data_factory_trigger_schedule, azurerm_data_protection_backup_instance_blob_storage, azurerm_data_protection_backup_instance_kubernetes_cluster,
      azurerm_data_protection_resource_guard, azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription,
      azurerm_express_route_circuit_peering, azurerm_express_route_connection, azurerm_firewall_policy, azurerm_frontdoor, azurerm_frontdoor_firewall_policy,
      azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_function_app_slot, azurerm_healthcare_dicom_service, azurerm_healthcare_service,
      azurerm_iothub, azurerm_iothub_enrichment, azurerm_key_vault_certificate, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_deployment_safeguard,
      azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_virtual_machine_scale_set, azurerm_linux_web_app, azurerm_linux_web_app_slot,
      azurerm_log_analytics_query_pack_query, azurerm_maintenance_assignment_dynamic_scope, azurerm_maintenance_configuration,
      azurerm_management_group_policy_exemption, azurerm_management_group_policy_remediation, azurerm_management_group_policy_set_definition,
      azurerm_maps_account, azurerm_mongo_cluster, azurerm_monitor_activity_log_alert, azurerm_monitor_alert_processing_rule_action_group,
      azurerm_monitor_alert_processing_rule_suppression, azurerm_monitor_autoscale_setting, azurerm_monitor_data_collection_rule,
      azurerm_monitor_metric_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_mssql_managed_instance_start_stop_schedule,
      azurerm_mssql_managed_instance_vulnerability_assessment, azurerm_mssql_server_extended_auditing_policy, azurerm_mssql_server_vulnerability_assessment,
      azurerm_network_manager, azurerm_network_manager_admin_rule, azurerm_network_manager_admin_rule_collection,
      azurerm_network_manager_routing_rule_collection, azurerm_network_manager_verifier_workspace_reachability_analysis_intent,
      azurerm_network_security_perimeter_access_rule, azurerm_oracle_exadata_infrastructure, azurerm_orchestrated_virtual_machine_scale_set,
      azurerm_palo_alto_local_rulestack_prefix_list, azurerm_palo_alto_local_rulestack_rule,
      azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama,
      azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager, azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack,
      azurerm_palo_alto_next_generation_firewall_virtual_network_panorama, azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager,
      azurerm_policy_set_definition, azurerm_private_dns_resolver_dns_forwarding_ruleset, azurerm_private_endpoint, azurerm_private_link_service,
      azurerm_redis_cache, azurerm_resource_group_policy_exemption, azurerm_resource_group_policy_remediation, azurerm_resource_policy_exemption,
      azurerm_resource_policy_remediation, azurerm_role_definition, azurerm_sentinel_alert_rule_nrt, azurerm_sentinel_alert_rule_scheduled,
      azurerm_service_fabric_cluster, azurerm_storage_account_local_user, azurerm_subnet, azurerm_subscription_policy_exemption,
      azurerm_subscription_policy_remediation, azurerm_synapse_sql_pool_vulnerability_assessment, azurerm_synapse_workspace_vulnerability_assessment,
      azurerm_traffic_manager_azure_endpoint, azurerm_traffic_manager_external_endpoint, azurerm_traffic_manager_nested_endpoint,
      azurerm_traffic_manager_profile, azurerm_virtual_desktop_scaling_plan, azurerm_virtual_hub_connection, azurerm_virtual_hub_routing_intent,
      azurerm_virtual_machine, azurerm_virtual_machine_extension, azurerm_virtual_machine_scale_set_extension, azurerm_virtual_network_gateway_connection,
      azurerm_virtual_network_peering, azurerm_vpn_gateway_connection, azurerm_vpn_server_configuration, azurerm_web_application_firewall_policy,
      azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_virtual_machine_scale_set, azurerm_windows_web_app,
      azurerm_windows_web_app_slot]
    paths: [add_action_group_ids, additional_location, advanced_filter.bool_equals, advanced_filter.is_not_null, advanced_filter.is_null_or_undefined,
      advanced_filter.number_in, advanced_filter.number_not_in, advanced_filter.string_begins_with, advanced_filter.string_contains,
      advanced_filter.string_ends_with, advanced_filter.string_in, advanced_filter.string_not_begins_with, advanced_filter.string_not_contains,
      advanced_filter.string_not_ends_with, advanced_filter.string_not_in, annotations, audit_actions_and_groups,
      auth_settings.active_directory.allowed_audiences, auth_settings.facebook.oauth_scopes, auth_settings.github.oauth_scopes,
      auth_settings.google.oauth_scopes, auth_settings.microsoft.oauth_scopes, auth_settings_v2.active_directory_v2.allowed_applications,
      auth_settings_v2.active_directory_v2.allowed_audiences, auth_settings_v2.active_directory_v2.allowed_groups,
      auth_settings_v2.active_directory_v2.allowed_identities, auth_settings_v2.active_directory_v2.jwt_allowed_client_applications,
      auth_settings_v2.active_directory_v2.jwt_allowed_groups, auth_settings_v2.apple_v2.login_scopes, auth_settings_v2.facebook_v2.login_scopes,
      auth_settings_v2.github_v2.login_scopes, auth_settings_v2.google_v2.allowed_audiences, auth_settings_v2.google_v2.login_scopes,
      auth_settings_v2.microsoft_v2.allowed_audiences, auth_settings_v2.microsoft_v2.login_scopes, azure_monitor_workspace_integrations,
      backend.trusted_root_certificate_names, backend_http_settings.trusted_root_certificate_names, backend_pool.backend,
      backup_datasource_parameters.excluded_namespaces, backup_datasource_parameters.excluded_resource_types,
      backup_datasource_parameters.included_namespaces, backup_datasource_parameters.included_resource_types, cdn_frontdoor_route_ids, certificate,
      certificate_policy.lifetime_action, circuit_breaker_rule.failure_condition.status_code_range, client_certificate_common_name,
      client_certificate_thumbprint, conditions.client_port_condition.match_values, conditions.cookies_condition.match_values,
      conditions.host_name_condition.match_values, conditions.post_args_condition.match_values, conditions.query_string_condition.match_values,
      conditions.remote_address_condition.match_values, conditions.request_body_condition.match_values, conditions.request_header_condition.match_values,
      conditions.request_uri_condition.match_values, conditions.socket_address_condition.match_values, conditions.url_file_extension_condition.match_values,
      conditions.url_filename_condition.match_values, conditions.url_path_condition.match_values, cors.allowed_headers, cors.allowed_methods,
      cors.allowed_origins, cors_configuration.allowed_methods, cors_rule.allowed_headers, cors_rule.allowed_methods, cors_rule.allowed_origins,
      cors_rule.exposed_headers, criteria.dimension, criteria.levels, criteria.resource_groups, criteria.resource_ids, criteria.resource_providers,
      criteria.resource_types, criteria.statuses, criteria.sub_statuses, custom_ca_trust_certificates_base64, custom_error_configuration,
      custom_rule.match_condition.match_values, custom_rules.match_conditions, data_flow, data_flow.destinations, data_flow.streams, data_sources.extension,
      data_sources.extension.streams, data_sources.iis_log.streams, data_sources.log_file.file_patterns, data_sources.log_file.streams,
      data_sources.performance_counter, data_sources.performance_counter.counter_specifiers, data_sources.performance_counter.streams,
      data_sources.platform_telemetry.streams, data_sources.prometheus_forwarder.streams, data_sources.syslog, data_sources.syslog.facility_names,
      data_sources.syslog.log_levels, data_sources.syslog.streams, data_sources.windows_event_log, data_sources.windows_event_log.streams,
      data_sources.windows_event_log.x_path_queries, data_sources.windows_firewall_log.streams, days_of_week, delegation, delivery_property,
      destination.countries, destination_port_ranges, destinations.log_analytics, dynamic_criteria.dimension, email_addresses, endpoint, endpoint_names,
      enrichment, excluded_namespaces, extension.extensions_to_provision_after_vm_creation, extension.provision_after_extensions,
      fallback_route.endpoint_names, filter.locations, filter.os_types, filter.resource_groups, filter.resource_types, fqdns, frontend_ip_configuration,
      gateway, geo_filter, geo_filter.country_codes, geo_locations, geo_mappings, group_ids, host_pool, hostname_configuration.proxy,
      image_registry_credential, incident.grouping.by_alert_details, incident.grouping.by_custom_details, incident.grouping.by_entities,
      ingress.cors.allowed_headers, ingress.cors.allowed_methods, ingress.cors.allowed_origins, ingress.cors.exposed_headers, ingress.traffic_weight,
      install_patches.linux.classifications_to_include, install_patches.linux.package_names_mask_to_exclude,
      install_patches.linux.package_names_mask_to_include, install_patches.windows.classifications_to_include, install_patches.windows.kb_numbers_to_exclude,
      install_patches.windows.kb_numbers_to_include, intrusion_detection.private_ranges, intrusion_detection.signature_overrides,
      intrusion_detection.traffic_bypass, ip_configuration, ip_traffic.destination_ports, ip_traffic.source_ports,
      ipv6.microsoft_peering.advertised_communities, ipv6.microsoft_peering.advertised_public_prefixes, local_subnet_names, location_filters,
      lock_exclude_actions, lock_exclude_principals, maintenance_window.days_of_week, maintenance_window.months, maintenance_window.weeks_of_month,
      managed_rule.override, managed_rule.override.rule, managed_rules.exclusion.excluded_rule_set.rule_group,
      managed_rules.exclusion.excluded_rule_set.rule_group.excluded_rules, microsoft_peering_config.advertised_communities,
      microsoft_peering_config.advertised_public_prefixes, monitor_config.custom_header, monitor_config.expected_status_code_ranges, network_group_ids,
      network_interface.ip_configuration.public_ip_address.ip_tag, network_profile.trusted_address_ranges, non_azure_computer_names,
      notification.email.custom_emails, notification.webhook, patch_schedule, patterns_to_match, permission_scope, permissions, policy_definition_reference,
      policy_definition_reference_ids, prefix_list, preview_features, private_dns_resolver_outbound_endpoint_ids, private_ip_ranges, profile.recurrence.days,
      profile.rule, provision_after_extensions, recurring_scans.emails, registry, remote_subnet_names, resource_types, route,
      routing.propagated_route_table.route_table_ids, routing.static_vnet_route, routing_policy, routing_rule.accepted_protocols,
      routing_rule.frontend_endpoints, routing_rule.patterns_to_match, schedule, schedule.days_of_month, schedule.hours, schedule.minutes,
      schedule.recurrence.monthly.days_of_month, schedule.recurrence.weekly.days_of_week, scope.management_group_ids, scope.subscription_ids, scope_accesses,
      source.countries, source_port_ranges, ssh_authorized_key, ssl_policy.disabled_protocols, ssl_profile.ssl_policy.disabled_protocols,
      ssl_profile.trusted_client_certificate_names, storage_account_container_names, storage_data_disk, subscription_ids, target.azure_query.locations,
      target_resource_types, traffic_selector_policy.local_address_cidrs, traffic_selector_policy.remote_address_cidrs, trusted_client_certificate,
      url_path_map.path_rule.paths, vault_critical_operation_exclusion_list, virtual_machine_ids, vpn_authentication_types, weeks_of_month]
    unordered: true
    why: Each entry of these lists counts by itself, wherever it stands.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/ai_services_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_backend_resource.go
    examples:
      - {type: azurerm_ai_services, path: fqdns, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_ai_services, path: fqdns, before: [a, b], after: [b, c], is: real}

  - id: azurerm.members.lists-2
    types: [azurerm_batch_pool, azurerm_cdn_frontdoor_firewall_policy, azurerm_container_app, azurerm_data_factory_trigger_schedule,
      azurerm_linux_virtual_machine_scale_set, azurerm_linux_web_app, azurerm_monitor_metric_alert, azurerm_security_center_automation,
      azurerm_sentinel_alert_rule_scheduled, azurerm_virtual_network_gateway, azurerm_windows_virtual_machine_scale_set, azurerm_windows_web_app]
    paths: [auth_settings_v2.custom_oidc_v2, criteria, data_disk, entity_mapping, managed_rule.exclusion, managed_rule.override.exclusion,
      managed_rule.override.rule.exclusion, network_configuration.endpoint_configuration.network_security_group_rules.source_port_ranges,
      schedule.days_of_week, source, template.container.volume_mounts, vpn_client_configuration.virtual_network_gateway_client_connection.policy_group_names]
    unordered: true
    why: Each entry of these lists counts by itself, wherever it stands.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_firewall_policy_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
    examples:
      - {type: azurerm_data_factory_trigger_schedule, path: schedule.days_of_week, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_data_factory_trigger_schedule, path: schedule.days_of_week, before: [a, b], after: [b, c], is: real}

  - id: azurerm.members.legacy-sets
    types: [azurerm_app_service_environment, azurerm_bot_channel_web_chat, azurerm_container_registry, azurerm_databox_edge_order, azurerm_firewall_policy,
      azurerm_hdinsight_ml_services_cluster, azurerm_hdinsight_rserver_cluster, azurerm_hdinsight_storm_cluster, azurerm_iot_security_device_group,
      azurerm_kubernetes_cluster, azurerm_monitor_action_rule_action_group, azurerm_monitor_action_rule_suppression, azurerm_monitor_log_profile,
      azurerm_mssql_server, azurerm_mysql_server, azurerm_nat_gateway, azurerm_netapp_volume, azurerm_network_interface, azurerm_policy_set_definition,
      azurerm_recovery_services_protection_policy_vm, azurerm_security_center_assessment_metadata, azurerm_sentinel_alert_rule_ms_security_incident,
      azurerm_sentinel_alert_rule_scheduled, azurerm_servicebus_namespace_network_rule_set, azurerm_site_recovery_replication_recovery_plan,
      azurerm_sql_database, azurerm_sql_failover_group, azurerm_sql_server]
    paths: [allow_rule.connection_to_ip_not_allowed, allow_rule.local_user_not_allowed, allow_rule.process_not_allowed, allowed_clients,
      allowed_user_ip_cidrs, api_server_authorized_ip_ranges, categories, condition.alert_context.values, condition.alert_rule_id.values,
      condition.description.values, condition.monitor.values, condition.monitor_service.values, condition.severity.values,
      condition.target_resource_type.values, contact.emails, databases, georeplication_locations, identity.user_assigned_identity_ids,
      incident_configuration.grouping.group_by, ip_configuration.application_gateway_backend_address_pools_ids,
      ip_configuration.load_balancer_backend_address_pools_ids, ip_rules, locations, policy_group_names, public_ip_address_ids, public_ip_prefix_ids,
      recovery_group.post_action.fail_over_directions, recovery_group.post_action.fail_over_types, recovery_group.pre_action.fail_over_directions,
      recovery_group.pre_action.fail_over_types, retention_monthly.weekdays, retention_monthly.weeks, retention_weekly.weekdays, retention_yearly.months,
      retention_yearly.weekdays, retention_yearly.weeks, roles.edge_node.ssh_keys, roles.head_node.ssh_keys, roles.worker_node.ssh_keys,
      roles.zookeeper_node.ssh_keys, scope.resource_ids, site_names, suppression.schedule.recurrence_monthly, suppression.schedule.recurrence_weekly,
      text_whitelist, threat_detection_policy.disabled_alerts, threat_detection_policy.email_addresses, threats, user_whitelisted_ip_ranges]
    legacy: azurerm before 4.0
    unordered: true
    why: These are sets, whose members move when one is spelled differently.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.0/internal/services/web/app_service_environment_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/web/app_service_environment_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.0/internal/services/bot/bot_channel_web_chat_resource.go
    examples:
      - {type: azurerm_app_service_environment, path: allowed_user_ip_cidrs, before: [a, b], after: [b, a], is: spurious}
      - {type: azurerm_app_service_environment, path: allowed_user_ip_cidrs, before: [a, b], after: [b, c], is: real}
