rules:
  - id: azurerm.assigned.read-only
    types: [azurerm_active_directory_domain_service, azurerm_active_directory_domain_service_replica_set, azurerm_advisor_suppression, azurerm_ai_foundry,
      azurerm_ai_foundry_project, azurerm_analysis_services_server, azurerm_api_management, azurerm_api_management_certificate,
      azurerm_api_management_custom_domain, azurerm_api_management_workspace_certificate, azurerm_app_configuration, azurerm_app_service_certificate,
      azurerm_app_service_certificate_binding, azurerm_app_service_certificate_order, azurerm_app_service_environment_v3,
      azurerm_app_service_managed_certificate, azurerm_app_service_plan, azurerm_app_service_public_certificate, azurerm_app_service_source_control,
      azurerm_app_service_source_control_slot, azurerm_application_insights_analytics_item, azurerm_application_insights_api_key,
      azurerm_application_insights_standard_web_test, azurerm_application_insights_web_test, azurerm_arc_kubernetes_cluster,
      azurerm_arc_kubernetes_cluster_extension, azurerm_arc_kubernetes_provisioned_cluster, azurerm_attestation_provider, azurerm_automation_account,
      azurerm_automation_certificate, azurerm_automation_dsc_configuration, azurerm_automation_dsc_nodeconfiguration,
      azurerm_automation_hybrid_runbook_worker, azurerm_automation_runbook, azurerm_automation_runtime_environment_package,
      azurerm_automation_software_update_configuration, azurerm_automation_watcher, azurerm_bastion_host, azurerm_batch_account, azurerm_blueprint_assignment,
      azurerm_bot_channel_directline, azurerm_cdn_endpoint, azurerm_cdn_frontdoor_custom_domain, azurerm_cdn_frontdoor_firewall_policy,
      azurerm_cdn_frontdoor_rule, azurerm_cdn_frontdoor_secret, azurerm_chaos_studio_capability, azurerm_communication_service, azurerm_confidential_ledger,
      azurerm_container_app, azurerm_container_app_custom_domain, azurerm_container_app_environment_certificate,
      azurerm_container_app_environment_managed_certificate, azurerm_container_app_job, azurerm_container_group, azurerm_container_registry,
      azurerm_container_registry_token_password, azurerm_cosmosdb_account, azurerm_cosmosdb_cassandra_datacenter, azurerm_cosmosdb_gremlin_graph,
      azurerm_cosmosdb_mongo_collection, azurerm_cosmosdb_postgresql_cluster, azurerm_cosmosdb_sql_container, azurerm_dashboard_grafana,
      azurerm_data_factory_integration_runtime_self_hosted, azurerm_data_protection_backup_instance_blob_storage,
      azurerm_data_protection_backup_instance_data_lake_storage, azurerm_data_protection_backup_instance_disk,
      azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_data_protection_backup_instance_mysql_flexible_server,
      azurerm_data_protection_backup_instance_postgresql, azurerm_data_protection_backup_instance_postgresql_flexible_server,
      azurerm_data_share_dataset_blob_storage, azurerm_data_share_dataset_data_lake_gen2, azurerm_data_share_dataset_kusto_cluster,
      azurerm_data_share_dataset_kusto_database, azurerm_databricks_workspace, azurerm_datadog_monitor, azurerm_datadog_monitor_sso_configuration,
      azurerm_dev_center, azurerm_dev_center_project, azurerm_dev_test_lab, azurerm_dev_test_linux_virtual_machine, azurerm_dev_test_virtual_network,
      azurerm_dev_test_windows_virtual_machine, azurerm_disk_encryption_set, azurerm_dns_a_record, azurerm_dns_aaaa_record, azurerm_dns_caa_record,
      azurerm_dns_cname_record, azurerm_dns_mx_record, azurerm_dns_ns_record, azurerm_dns_ptr_record, azurerm_dns_srv_record, azurerm_dns_txt_record,
      azurerm_dns_zone, azurerm_dynatrace_monitor, azurerm_elastic_cloud_elasticsearch, azurerm_elastic_san, azurerm_elastic_san_volume,
      azurerm_elastic_san_volume_group, azurerm_email_communication_service_domain, azurerm_eventgrid_event_subscription,
      azurerm_eventgrid_partner_registration, azurerm_eventgrid_system_topic, azurerm_eventgrid_system_topic_event_subscription,
      azurerm_eventhub_authorization_rule, azurerm_eventhub_namespace_authorization_rule, azurerm_express_route_circuit_authorization,
      azurerm_express_route_circuit_peering, azurerm_express_route_port, azurerm_express_route_port_authorization, azurerm_firewall,
      azurerm_fluid_relay_server, azurerm_frontdoor, azurerm_frontdoor_custom_https_configuration, azurerm_frontdoor_firewall_policy,
      azurerm_function_app_active_slot, azurerm_function_app_flex_consumption, azurerm_function_app_function, azurerm_graph_services_account,
      azurerm_healthbot, azurerm_hpc_cache, azurerm_iothub, azurerm_iothub_dps, azurerm_iothub_dps_shared_access_policy, azurerm_iothub_shared_access_policy,
      azurerm_ip_group, azurerm_key_vault_certificate, azurerm_key_vault_managed_hardware_security_module,
      azurerm_key_vault_managed_hardware_security_module_role_definition, azurerm_key_vault_managed_storage_account_sas_token_definition,
      azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_extension, azurerm_kubernetes_fleet_manager, azurerm_kusto_attached_database_configuration,
      azurerm_kusto_cluster, azurerm_lb, azurerm_lb_backend_address_pool, azurerm_lb_nat_rule, azurerm_lb_outbound_rule, azurerm_linux_function_app,
      azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_load_test, azurerm_log_analytics_data_export_rule,
      azurerm_log_analytics_workspace, azurerm_logic_app_trigger_custom, azurerm_logic_app_trigger_http_request, azurerm_logic_app_workflow,
      azurerm_machine_learning_compute_instance, azurerm_machine_learning_workspace, azurerm_managed_disk_sas_token, azurerm_managed_lustre_file_system,
      azurerm_managed_redis, azurerm_maps_account, azurerm_marketplace_agreement, azurerm_marketplace_role_assignment,
      azurerm_monitor_data_collection_endpoint, azurerm_monitor_data_collection_rule, azurerm_monitor_workspace, azurerm_mssql_failover_group,
      azurerm_mssql_job_target_group, azurerm_mssql_managed_instance, azurerm_mssql_managed_instance_failover_group,
      azurerm_mssql_managed_instance_start_stop_schedule, azurerm_mssql_server_dns_alias, azurerm_mysql_flexible_server, azurerm_netapp_volume,
      azurerm_netapp_volume_group_oracle, azurerm_netapp_volume_group_sap_hana, azurerm_network_ddos_protection_plan,
      azurerm_network_function_azure_traffic_collector, azurerm_network_interface, azurerm_network_manager,
      azurerm_network_manager_management_group_connection, azurerm_network_manager_scope_connection, azurerm_network_manager_static_member,
      azurerm_network_manager_subscription_connection, azurerm_network_packet_capture, azurerm_network_profile, azurerm_nginx_api_key,
      azurerm_nginx_deployment, azurerm_notification_hub_namespace, azurerm_pim_active_role_assignment, azurerm_pim_eligible_role_assignment,
      azurerm_postgresql_flexible_server, azurerm_postgresql_flexible_server_backup, azurerm_postgresql_server, azurerm_private_dns_a_record,
      azurerm_private_dns_aaaa_record, azurerm_private_dns_cname_record, azurerm_private_dns_mx_record, azurerm_private_dns_ptr_record,
      azurerm_private_dns_srv_record, azurerm_private_dns_txt_record, azurerm_private_dns_zone, azurerm_private_link_service, azurerm_public_ip,
      azurerm_public_ip_prefix, azurerm_purview_account, azurerm_redhat_openshift_cluster, azurerm_redis_cache, azurerm_redis_enterprise_cluster,
      azurerm_redis_enterprise_database, azurerm_redis_linked_server, azurerm_relay_hybrid_connection_authorization_rule, azurerm_relay_namespace,
      azurerm_relay_namespace_authorization_rule, azurerm_role_definition, azurerm_route_server, azurerm_search_service,
      azurerm_search_shared_private_link_service, azurerm_servicebus_namespace_authorization_rule, azurerm_servicebus_namespace_disaster_recovery_config,
      azurerm_servicebus_queue_authorization_rule, azurerm_servicebus_subscription_rule, azurerm_servicebus_topic_authorization_rule,
      azurerm_shared_image_gallery, azurerm_signalr_service, azurerm_signalr_service_custom_certificate, azurerm_signalr_shared_private_link_resource,
      azurerm_snapshot, azurerm_spring_cloud_api_portal, azurerm_spring_cloud_app, azurerm_spring_cloud_certificate, azurerm_spring_cloud_gateway,
      azurerm_spring_cloud_service, azurerm_stack_hci_network_interface, azurerm_static_site, azurerm_static_site_custom_domain, azurerm_static_web_app,
      azurerm_static_web_app_custom_domain, azurerm_storage_account_local_user, azurerm_storage_blob, azurerm_storage_object_replication,
      azurerm_storage_queue, azurerm_storage_share, azurerm_storage_share_file, azurerm_storage_sync, azurerm_stream_analytics_job,
      azurerm_stream_analytics_job_schedule, azurerm_subnet, azurerm_synapse_integration_runtime_self_hosted, azurerm_traffic_manager_profile,
      azurerm_trusted_signing_account, azurerm_user_assigned_identity, azurerm_virtual_hub, azurerm_virtual_machine_packet_capture,
      azurerm_virtual_machine_scale_set_packet_capture, azurerm_virtual_network, azurerm_virtual_network_gateway, azurerm_vmware_cluster,
      azurerm_vmware_express_route_authorization, azurerm_vmware_private_cloud, azurerm_vpn_gateway, azurerm_vpn_site, azurerm_web_app_active_slot,
      azurerm_web_pubsub, azurerm_web_pubsub_custom_certificate, azurerm_web_pubsub_shared_private_link_resource, azurerm_web_pubsub_socketio,
      azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [access_endpoint, account_endpoint, account_uri, aci_connector_linux.connector_identity, additional_location.gateway_regional_url,
      additional_location.private_ip_addresses, additional_location.public_ip_addresses, admin_password, admin_username, agent_version, aks_assigned_identity,
      alias, api_key, api_server_profile.ip_address, api_server_profile.url, app_metadata, app_service_certificate_not_renewable_reasons,
      artifacts_storage_account_id, atlas_kafka_endpoint_primary_connection_string, atlas_kafka_endpoint_secondary_connection_string, attached_database_names,
      attestation_uri, auth_settings_v2.apple_v2.login_scopes, auth_settings_v2.custom_oidc_v2.authorisation_endpoint,
      auth_settings_v2.custom_oidc_v2.certification_uri, auth_settings_v2.custom_oidc_v2.client_credential_method,
      auth_settings_v2.custom_oidc_v2.client_secret_setting_name, auth_settings_v2.custom_oidc_v2.issuer_endpoint,
      auth_settings_v2.custom_oidc_v2.token_endpoint, authorization_key, authorization_key_primary, authorization_key_secondary, authorization_use_status,
      aws_external_id, azure_asn, backend_ip_configuration_id, backend_ip_configurations, backend_pool.id, backend_pool_health_probe.id,
      backend_pool_health_probes, backend_pool_load_balancing.id, backend_pool_load_balancing_settings, backend_pools, backup.schedule.last_execution_time,
      bgp_settings.bgp_peering_address, bgp_settings.instance_0_bgp_peering_address.default_ips,
      bgp_settings.instance_0_bgp_peering_address.ip_configuration_id, bgp_settings.instance_0_bgp_peering_address.tunnel_ips,
      bgp_settings.instance_1_bgp_peering_address.default_ips, bgp_settings.instance_1_bgp_peering_address.ip_configuration_id,
      bgp_settings.instance_1_bgp_peering_address.tunnel_ips, bgp_settings.peering_addresses.default_addresses,
      bgp_settings.peering_addresses.tunnel_ip_addresses, billing_plan_id, blueprint_name, bot_management_portal_url, callback_url, canonical_name,
      catalog_endpoint, cdn_frontdoor_profile_name, cdn_frontdoor_rule_set_name, certificate.expiry, certificate.subject, certificate.thumbprint,
      certificate_version, certificates, circuit, client_id, cluster_number, cluster_profile.resource_group_id, cname, collector_policy_ids, completed_time,
      config_url, configuration_access_endpoint, configuration_name, connection_state, connector_endpoint_ip_addresses, connector_outbound_ip_addresses,
      console_url, container_app_environment_managed_certificate_id, container_network_interface_ids, content_length, cross_tenant_scopes, current_version,
      custom_https_configuration.minimum_tls_version, custom_https_configuration.provisioning_state, custom_https_configuration.provisioning_substate,
      data_ingestion_uri, data_plane_uri, datadog_organization.id, datadog_organization.name, dataplane_api_endpoint, default_data_collection_endpoint_id,
      default_data_collection_rule_id, default_database.id, default_database.module.version, default_database.port, default_database.primary_access_key,
      default_database.secondary_access_key, default_host_name, default_premium_storage_account_id, default_route_table_id, default_storage_account_id,
      deployment_id, destination_object_replication_id, dev_center_uri, developer_portal.certificate_source, developer_portal.certificate_status,
      developer_portal.expiry, developer_portal.subject, developer_portal.thumbprint, device_provisioning_host_name, discovery_url, display_name,
      distribution, dns_name, dns_record, dns_suffix, dns_zone, domain_controller_ip_addresses, domain_verification_token, draft.creation_time,
      draft.last_modified_time, dsc_primary_access_key, dsc_secondary_access_key, dsc_server_endpoint, earliest_restore_time, elastic_cloud_deployment_id,
      elastic_cloud_sso_default_url, elastic_cloud_user_id, elasticsearch_service_url, encryption.current_versioned_key_expiration_timestamp,
      encryption.current_versioned_key_id, encryption.last_key_rotation_timestamp, error_code, error_message, ethertype, event_hub_events_endpoint,
      event_hub_events_namespace, event_hub_events_path, event_hub_operations_endpoint, event_hub_operations_path, event_stream_endpoint, expiration,
      expiration_date, expiration_time, explicit_resource_order, export_rule_id, express_route_authorization_id, express_route_authorization_key,
      extension_key_1, extension_key_2, external_access_ip_address, external_inbound_ip_addresses, external_ip, firewall_ids, firewall_policy_ids, fqdn,
      from_sender_domain, frontend_endpoint.id, frontend_endpoint_ids, frontend_endpoints, frontend_ip_configuration.id,
      frontend_ip_configuration.inbound_nat_rules, frontend_ip_configuration.load_balancer_rules, frontend_ip_configuration.outbound_rules, frs_tenant_id,
      gateway.certificate_source, gateway.certificate_status, gateway.expiry, gateway.subject, gateway.thumbprint, gateway_manager_etag,
      geo_replicated_primary_host_name, github_action_configuration.linux_action, grafana_version, guardian_endpoint, hcx_cloud_manager_endpoint,
      header_frontdoor_id, hint, host_names, hostname, hostname_configuration.developer_portal.certificate_source,
      hostname_configuration.developer_portal.certificate_status, hostname_configuration.developer_portal.expiry,
      hostname_configuration.developer_portal.subject, hostname_configuration.developer_portal.thumbprint,
      hostname_configuration.management.certificate_source, hostname_configuration.management.certificate_status, hostname_configuration.management.expiry,
      hostname_configuration.management.subject, hostname_configuration.management.thumbprint, hostname_configuration.portal.certificate_source,
      hostname_configuration.portal.certificate_status, hostname_configuration.portal.expiry, hostname_configuration.portal.subject,
      hostname_configuration.portal.thumbprint, hostname_configuration.proxy.certificate_source, hostname_configuration.proxy.certificate_status,
      hostname_configuration.proxy.expiry, hostname_configuration.proxy.subject, hostname_configuration.proxy.thumbprint,
      hostname_configuration.scm.certificate_source, hostname_configuration.scm.certificate_status, hostname_configuration.scm.expiry,
      hostname_configuration.scm.subject, hostname_configuration.scm.thumbprint, hosts, hsm_uri, hub_profile.fqdn, hub_profile.kubernetes_version, id_scope,
      identity_service_endpoint, immutable_id, inbound_nat_rule.frontend_port, inbound_nat_rules, inbound_network_dependencies,
      index_policy.spatial_index.types, indexing_policy.spatial_index.types, infrastructure, ingress.fqdn, ingress_application_gateway.effective_gateway_id,
      ingress_application_gateway.ingress_application_gateway_identity, ingress_profile.ip_address, ingress_profile.name,
      initial_replica_set.domain_controller_ip_addresses, initial_replica_set.external_access_ip_address, initial_replica_set.id,
      initial_replica_set.location, initial_replica_set.service_status, intermediate_thumbprint, internal_inbound_ip_addresses, invocation_url, ip,
      ip_address, ip_address_pool.allocated_ip_address_prefixes, ip_configuration.gateway, ip_configuration.prefix_length, ip_prefix, ip_ssl_address_count,
      is_private_key_external, issue_date, issuer, job_id, job_target.type, key_vault_key_url, key_vault_secrets_provider.secret_identity, kibana_service_url,
      kibana_sso_uri, kusto_cluster_location, last_output_time, last_seen_date_time, last_successful_swap, ledger_endpoint, license_text_link, link.id,
      link1.connector_type, link1.id, link1.interface_name, link1.patch_panel_id, link1.rack_id, link1.router_name, link2.connector_type, link2.id,
      link2.interface_name, link2.patch_panel_id, link2.rack_id, link2.router_name, linked_hub.hostname, linux_outbound_ip_addresses, load_balancing_rules,
      login_server, login_url, logs_ingestion_endpoint, mail_from_sender_domain, managed_resources, management.certificate_source,
      management.certificate_status, management.expiry, management.subject, management.thumbprint, management_cluster.hosts, management_cluster.id,
      management_ip_configuration.private_ip_address, management_subnet_cidr, marketplace_subscription_status, maximum_number_of_workers,
      metric_arm_resource_id, metric_id, metric_resource_id, metrics_ingestion_endpoint, mgs_address, module.version, mount_addresses, mount_ip_addresses,
      name_servers, network_profile.nat_gateway_profile.effective_outbound_ips, next_execution_time, next_run_action, nginx_version,
      nsxt_certificate_thumbprint, nsxt_manager_endpoint, offering, oms_agent.oms_agent_identity, orderer_endpoints, outbound_ip,
      outbound_public_ip_addresses, outbound_rules, partner_region, partner_registration_id, partner_server.location, partner_server.role, password1.value,
      password2.value, plan.effective_date, portal.certificate_source, portal.certificate_status, portal.expiry, portal.subject, portal.thumbprint,
      premium_data_disk_storage_account_id, pricing_tier, primary_authorization_key, primary_azure_port, primary_connection_string_alias, primary_key,
      principal_type, privacy_policy_link, private_ip_address, private_only_enabled, project_id, protection_state, provisioning_subnet_cidr, public_port,
      query_endpoint, redis_configuration.maxclients, region, registered_servers, registration_date_time, replica.endpoint, replica.id,
      required_network_traffic_rules, role, role_definition_resource_id, role_type, root_thumbprint, routing_rule.id, routing_rules, routing_state,
      rules.name, sas_url, scan_endpoint, schedule.creation_time, schedule.last_modified_time, scm.certificate_source, scm.certificate_status, scm.expiry,
      scm.subject, scm.thumbprint, scm_type, script_root_path_url, script_url, secondary_authorization_key, secondary_azure_port,
      secondary_connection_string_alias, secondary_key, secret.customer_certificate.subject_alternative_names, secret_id, secrets_file_url,
      secure_ldap.certificate_expiry, secure_ldap.certificate_thumbprint, secure_ldap.public_certificate, security_domain_encrypted_data,
      seed_node_ip_addresses, server_full_name, server_port, servers, service_operations_host_name, service_registry_id, service_status, servicebus_endpoint,
      shared_access_policy, sharing.community_gallery.name, sid, signed_certificate_thumbprint, site.id, site.key, site.key2,
      site_config.detailed_error_logging_enabled, site_config.linux_fx_version, site_config.scm_type, site_config.windows_fx_version, size_in_bytes,
      soa_record.fqdn, source_object_replication_id, sql_filter_compatibility_level, ssh.port, ssh.username, state, status, storage_endpoints,
      storage_location.storage_path, subject, suppression_id, sync_owner, synthetic_monitor_id, system_indexes, target_iqn, target_portal_hostname,
      target_portal_port, template.container.ephemeral_storage, template.container.liveness_probe.termination_grace_period_seconds,
      template.container.startup_probe.termination_grace_period_seconds, template.init_container.ephemeral_storage, tenant_access.primary_key,
      tenant_access.secondary_key, tenant_access.tenant_id, test_data_url, thumbprint, time_created, time_modified, total_core_count, total_iops, total_mbps,
      total_node_count, total_size_in_tib, total_volume_size_in_gib, trust_model, trusted_launch_enabled, unique_identifier, unique_name, uri, url, urn,
      uses_github_action, validation_token, vcenter_certificate_thumbprint, vcsa_endpoint, verification_records, virtual_hub.private_ip_address,
      virtual_hub.public_ip_addresses, virtual_network_ids, virtual_router_asn, virtual_router_ips, vmotion_subnet_cidr, volume.id, volume.mount_ip_addresses,
      volume_group_count, volume_id, web_app_routing.web_app_routing_identity, web_application_firewall.status, webhook_endpoint.base_url,
      windows_outbound_ip_addresses, worker_name, worker_type, workflow_endpoint_ip_addresses, workflow_outbound_ip_addresses, workspace_id, x_ms_client_id]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_replica_set_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/advisor/advisor_suppression_resource.go
    examples:
      - {type: azurerm_active_directory_domain_service, path: .,
         before: {resource_group_name: rg, deployment_id: a},
         after: {resource_group_name: RG, deployment_id: (unknown)}, is: spurious}
      - {type: azurerm_active_directory_domain_service, path: .,
         before: {resource_group_name: rg, deployment_id: a},
         after: {resource_group_name: rg2, deployment_id: (unknown)}, is: real}

  - id: azurerm.assigned.read-only-2
    types: [azurerm_aadb2c_directory, azurerm_active_directory_domain_service, azurerm_api_management_email_template, azurerm_app_service_certificate,
      azurerm_app_service_custom_hostname_binding, azurerm_app_service_hybrid_connection, azurerm_app_service_managed_certificate,
      azurerm_app_service_slot_custom_hostname_binding, azurerm_application_insights, azurerm_arc_kubernetes_cluster,
      azurerm_arc_kubernetes_provisioned_cluster, azurerm_batch_certificate, azurerm_blueprint_assignment, azurerm_cdn_frontdoor_endpoint,
      azurerm_container_app_environment_certificate, azurerm_databricks_virtual_network_peering, azurerm_databricks_workspace, azurerm_digital_twins_instance,
      azurerm_express_route_circuit, azurerm_fluid_relay_server, azurerm_function_app, azurerm_function_app_flex_consumption,
      azurerm_function_app_hybrid_connection, azurerm_function_app_slot, azurerm_healthcare_dicom_service, azurerm_iothub,
      azurerm_iothub_device_update_account, azurerm_key_vault_certificate, azurerm_key_vault_key, azurerm_key_vault_managed_hardware_security_module_key,
      azurerm_key_vault_managed_hardware_security_module_role_assignment, azurerm_key_vault_secret, azurerm_lb_backend_address_pool_address,
      azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_virtual_machine, azurerm_linux_web_app, azurerm_linux_web_app_slot,
      azurerm_log_analytics_cluster, azurerm_logic_app_standard, azurerm_management_group, azurerm_mongo_cluster, azurerm_private_dns_zone,
      azurerm_resource_management_private_link_association, azurerm_role_management_policy, azurerm_sentinel_alert_rule_anomaly_built_in,
      azurerm_sentinel_alert_rule_anomaly_duplicate, azurerm_service_fabric_cluster, azurerm_service_plan, azurerm_storage_container, azurerm_subscription,
      azurerm_user_assigned_identity, azurerm_virtual_desktop_host_pool_registration_info, azurerm_vpn_gateway, azurerm_web_app_hybrid_connection,
      azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_virtual_machine, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [address_space_prefixes, anomaly_settings_version, anomaly_version, app_id, authentication, billing_type, certificate_data_base64,
      cluster_endpoint, cluster_id, connection_strings, description, disk_encryption_set_id, e, effective_start_date, frequency, friendly_name,
      has_immutability_policy, has_legal_hold, host_name, inbound_nat_rule_port_mapping, ip_configuration, is_default_settings, kind, kubernetes_version, n,
      namespace_name, private_endpoint, public_data, public_ip_address, relay_name, required_data_connector, reserved, resource_id, send_key_value,
      service_bus_namespace, service_bus_suffix, service_endpoints, service_key, service_provider_provisioning_state, service_url, settings_definition_id,
      soa_record.host_name, soa_record.serial_number, subject_name, tactics, techniques, tenant_id, tenant_scoped_id, title, token, type, versioned_id,
      virtual_ip, x, y]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/aadb2c/aadb2c_directory_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_email_template_resource.go
    examples:
      - {type: azurerm_aadb2c_directory, path: .,
         before: {resource_group_name: rg, billing_type: a},
         after: {resource_group_name: RG, billing_type: (unknown)}, is: spurious}
      - {type: azurerm_aadb2c_directory, path: .,
         before: {resource_group_name: rg, billing_type: a},
         after: {resource_group_name: rg2, billing_type: (unknown)}, is: real}

  - id: azurerm.assigned.read-only-3
    types: [azurerm_active_directory_domain_service, azurerm_ai_services, azurerm_app_configuration, azurerm_app_service_certificate_binding,
      azurerm_application_insights, azurerm_application_insights_analytics_item, azurerm_automation_runtime_environment_package, azurerm_cognitive_account,
      azurerm_cognitive_account_project, azurerm_dashboard_grafana, azurerm_data_factory_linked_service_azure_search,
      azurerm_databricks_virtual_network_peering, azurerm_dev_test_virtual_network, azurerm_eventgrid_domain, azurerm_eventgrid_partner_namespace,
      azurerm_eventgrid_topic, azurerm_express_route_port, azurerm_firewall, azurerm_key_vault_certificate, azurerm_key_vault_key, azurerm_key_vault_secret,
      azurerm_kubernetes_cluster, azurerm_kusto_cluster_principal_assignment, azurerm_kusto_database, azurerm_kusto_database_principal_assignment,
      azurerm_log_analytics_solution, azurerm_log_analytics_workspace_table_custom_log, azurerm_machine_learning_datastore_datalake_gen2,
      azurerm_machine_learning_datastore_fileshare, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_network_function_azure_traffic_collector,
      azurerm_policy_definition, azurerm_redis_cache, azurerm_search_service, azurerm_sentinel_alert_rule_anomaly_built_in,
      azurerm_sentinel_threat_intelligence_indicator, azurerm_service_fabric_managed_cluster, azurerm_servicebus_namespace, azurerm_servicebus_subscription,
      azurerm_stack_hci_cluster, azurerm_web_pubsub]
    paths: [app_service_name, client_scoped_subscription.is_client_scoped_subscription_durable, cloud_id, connection_string, created_on,
      created_with_api_version, defanged, default, encrypted_credential, endpoint, endpoints, external_id, external_last_updated_time_utc,
      external_reference.id, indicator_type, ip_configuration.private_ip_address, is_a_legacy_log_analytics_rule, is_default,
      is_workspace_alerts_storage_configured, last_updated_time_utc, mtu, multi_select_observation,
      network_profile.load_balancer_profile.effective_outbound_ips, node_type.id, parsed_pattern, plan.name, port, principal_name,
      prioritized_exclude_observation, resource_provider_object_id, role_definition_ids, service_endpoint, single_select_observation, size, solutions,
      standard_column, subnet.name, tenant_name, threshold_observation, version, virtual_hub_id, virtual_network_id]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/ai_services_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appconfiguration/app_configuration_resource.go
    examples:
      - {type: azurerm_ai_services, path: .,
         before: {resource_group_name: rg, endpoint: a},
         after: {resource_group_name: RG, endpoint: (unknown)}, is: spurious}
      - {type: azurerm_ai_services, path: ., before: {resource_group_name: rg, endpoint: a}, after: {resource_group_name: rg2, endpoint: (unknown)}, is: real}

  - id: azurerm.assigned.read-only-4
    types: [azurerm_batch_certificate, azurerm_log_analytics_linked_service, azurerm_redis_linked_server, azurerm_role_management_policy,
      azurerm_security_center_assessment_policy, azurerm_sentinel_alert_rule_anomaly_duplicate]
    paths: [multi_select_observation.description, multi_select_observation.supported_values, name, prioritized_exclude_observation.description,
      single_select_observation.description, single_select_observation.supported_values, threshold_observation.description, threshold_observation.max,
      threshold_observation.min]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_certificate_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loganalytics/log_analytics_linked_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redis/redis_linked_server_resource.go
    examples:
      - {type: azurerm_batch_certificate, path: ., before: {resource_group_name: rg, name: a}, after: {resource_group_name: RG, name: (unknown)}, is: spurious}
      - {type: azurerm_batch_certificate, path: ., before: {resource_group_name: rg, name: a}, after: {resource_group_name: rg2, name: (unknown)}, is: real}

  - id: azurerm.assigned.read-only-5
    types: [azurerm_api_management_api, azurerm_app_service_environment_v3, azurerm_container_app, azurerm_frontdoor_firewall_policy,
      azurerm_frontdoor_rules_engine, azurerm_storage_account_local_user]
    paths: [is_current, is_online, location, password]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/app_service_environment_v3_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/container_app_resource.go
    examples:
      - {type: azurerm_app_service_environment_v3, path: .,
         before: {resource_group_name: rg, location: a},
         after: {resource_group_name: RG, location: (unknown)}, is: spurious}
      - {type: azurerm_app_service_environment_v3, path: .,
         before: {resource_group_name: rg, location: a},
         after: {resource_group_name: rg2, location: (unknown)}, is: real}

  - id: azurerm.assigned.read-only-6
    types: [azurerm_dev_test_lab, azurerm_healthcare_fhir_service, azurerm_logic_app_standard, azurerm_mysql_flexible_server, azurerm_user_assigned_identity]
    paths: [key_vault_id, principal_id, public_network_access_enabled, site_config.auto_swap_slot_name]
    computed: true
    why: Azure assigns these values, so they are unknown until the object is written.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/healthcare/healthcare_fhir_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/logic_apps.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mysql/mysql_flexible_server_resource.go
    examples:
      - {type: azurerm_dev_test_lab, path: .,
         before: {resource_group_name: rg, key_vault_id: a},
         after: {resource_group_name: RG, key_vault_id: (unknown)}, is: spurious}
      - {type: azurerm_dev_test_lab, path: .,
         before: {resource_group_name: rg, key_vault_id: a},
         after: {resource_group_name: rg2, key_vault_id: (unknown)}, is: real}

  - id: azurerm.assigned.stamps
    types: [azurerm_application_insights_analytics_item, azurerm_automation_runbook, azurerm_sentinel_threat_intelligence_indicator,
      azurerm_stream_analytics_job_schedule, azurerm_express_route_circuit_peering, azurerm_cdn_frontdoor_custom_domain,
      azurerm_app_service_managed_certificate]
    paths: [time_modified, draft.last_modified_time, last_updated_time_utc, last_output_time, gateway_manager_etag, expiration_date, issue_date]
    volatile: true
    why: The service moves these read-only stamps by itself.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_analytics_item_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_runbook_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/sentinel/sentinel_threat_intelligence_indicator_resource.go
    examples:
      - {before: '2030-01-01T00:00:00Z', after: '2030-02-01T00:00:00Z', is: spurious}
      - {in: plan, before: '2030-01-01T00:00:00Z', after: '2030-02-01T00:00:00Z', is: real}

  - id: azurerm.assigned.service-patches
    types: [azurerm_dashboard_grafana, azurerm_nginx_deployment, azurerm_arc_kubernetes_cluster]
    paths: [grafana_version, nginx_version, agent_version]
    volatile: {shape: (\d+)\..+}
    why: Azure patches the software behind these services by itself.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dashboard/dashboard_grafana_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/nginx/nginx_deployment_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/arckubernetes/arc_kubernetes_cluster_resource.go
    examples:
      - {before: 10.4.1, after: 10.4.7, is: spurious}
      - {before: 10.4.1, after: 11.0.0, is: real}
