rules:
  - id: cloudflare.read-only-followers
    types: [cloudflare_account_member, cloudflare_account_token, cloudflare_api_token, cloudflare_d1_database, cloudflare_email_routing_address,
      cloudflare_email_routing_catch_all, cloudflare_email_routing_rule, cloudflare_list, cloudflare_list_item, cloudflare_load_balancer,
      cloudflare_load_balancer_monitor, cloudflare_load_balancer_monitor_group, cloudflare_logpush_job, cloudflare_notification_policy,
      cloudflare_pages_project, cloudflare_queue, cloudflare_r2_bucket, cloudflare_waiting_room, cloudflare_workers_kv_namespace, cloudflare_workers_script,
      cloudflare_zone_dnssec]
    paths: [id, user, issued_on, last_used_on, uuid, file_size, num_tables, version, created, tag, verified, num_items, num_referencing_filters,
      operation_id, zone_name, error_message, last_complete, last_error, framework, framework_version, preview_script_name, production_script_name,
      subdomain, uses_functions, domains, canonical_deployment, latest_deployment, queue_id, consumers_total_count, producers_total_count, consumers,
      producers, creation_date, next_event_prequeue_start_time, next_event_start_time, supports_url_encoding, has_assets, has_modules, last_deployed_from,
      migration_tag, placement_mode, placement_status, startup_time_ms, handlers, named_handlers]
    computed: true
    why: Cloudflare fills these in, and the provider marks them unknown on every update.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/account_member/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/account_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/api_token/schema.go
    examples:
      - {path: ".", before: {id: a, tags: []}, after: {id: (unknown), tags: null}, is: spurious}
      - {path: ".", before: {id: a, name: a}, after: {id: (unknown), name: b}, is: real}

  - id: cloudflare.read-only-followers-2
    types: [cloudflare_certificate_pack, cloudflare_custom_hostname, cloudflare_custom_hostname_fallback_origin, cloudflare_healthcheck,
      cloudflare_load_balancer_pool, cloudflare_queue_consumer, cloudflare_r2_custom_domain, cloudflare_turnstile_widget,
      cloudflare_workers_script_subdomain, cloudflare_zero_trust_access_application, cloudflare_zero_trust_access_identity_provider,
      cloudflare_zero_trust_device_custom_profile, cloudflare_zero_trust_device_default_profile, cloudflare_zero_trust_list,
      cloudflare_zero_trust_tunnel_cloudflared, cloudflare_zero_trust_tunnel_cloudflared_route, cloudflare_zero_trust_tunnel_cloudflared_virtual_network,
      cloudflare_zone_setting, cloudflare_zone_subscription]
    paths: [id, primary_certificate, status, certificates, dcv_delegation_records, validation_errors, validation_records, verification_errors,
      ownership_verification, ownership_verification_http, errors, failure_reason, disabled_at, networks, consumer_id, queue_name, zone_name, sitekey, aud,
      saml_certificate_set, policy_id, default, gateway_unique_id, fallback_domains, target_tests, list_count, account_tag, conns_active_at,
      conns_inactive_at, deleted_at, remote_config, tun_type, connections, metadata, editable, time_remaining, currency, current_period_end,
      current_period_start, price, state]
    computed: true
    why: Cloudflare fills these in, and the provider marks them unknown on every update.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/certificate_pack/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/custom_hostname/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/custom_hostname_fallback_origin/schema.go
    examples:
      - {path: ".", before: {id: a, tags: []}, after: {id: (unknown), tags: null}, is: spurious}
      - {path: ".", before: {id: a, name: a}, after: {id: (unknown), name: b}, is: real}

  - id: cloudflare.read-only-followers-3
    types: [cloudflare_custom_ssl, cloudflare_origin_ca_certificate, cloudflare_pages_domain, cloudflare_worker, cloudflare_workers_custom_domain,
      cloudflare_zero_trust_access_mtls_certificate, cloudflare_zero_trust_access_service_token, cloudflare_zero_trust_dns_location]
    paths: [id, expires_on, issuer, policy_restrictions, priority, signature, status, uploaded_on, hosts, keyless_server, certificate_authority, domain_id,
      zone_tag, validation_data, verification_data, deployed_on, references, cert_id, fingerprint, client_id, expires_at, dns_destination_ipv6_block_id,
      doh_subdomain, ip, ipv4_destination, ipv4_destination_backup]
    computed: true
    why: Cloudflare fills these in, and the provider marks them unknown on every update.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/custom_ssl/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/origin_ca_certificate/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/pages_domain/schema.go
    examples:
      - {path: ".", before: {id: a, tags: []}, after: {id: (unknown), tags: null}, is: spurious}
      - {path: ".", before: {id: a, name: a}, after: {id: (unknown), name: b}, is: real}

  - id: cloudflare.read-only-followers-4
    types: [cloudflare_notification_policy_webhooks, cloudflare_zero_trust_gateway_policy]
    paths: [id, last_failure, last_success, type, deleted_at, read_only, sharable, source_account, version, warning_status]
    computed: true
    why: Cloudflare fills these in, and the provider marks them unknown on every update.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/notification_policy_webhooks/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zero_trust_gateway_policy/schema.go
    examples:
      - {path: ".", before: {id: a, tags: []}, after: {id: (unknown), tags: null}, is: spurious}
      - {path: ".", before: {id: a, name: a}, after: {id: (unknown), name: b}, is: real}

  - id: cloudflare.read-only-followers-5
    types: [cloudflare_zone]
    paths: [activated_on, cname_suffix, development_mode, original_dnshost, original_registrar, status, verification_key, name_servers,
      original_name_servers, permissions, meta, owner, plan, tenant, tenant_unit]
    computed: true
    why: Cloudflare fills these in, and the provider marks them unknown on every update.
    source: https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zone/schema.go
    examples:
      - {path: ".", before: {activated_on: a, tags: []}, after: {activated_on: (unknown), tags: null}, is: spurious}
      - {path: ".", before: {activated_on: a, name: a}, after: {activated_on: (unknown), name: b}, is: real}

  - id: cloudflare.activity-drift
    types: [cloudflare_api_token, cloudflare_account_token, cloudflare_notification_policy_webhooks, cloudflare_dns_zone_transfers_incoming,
      cloudflare_dns_zone_transfers_outgoing, cloudflare_zero_trust_access_key_configuration, cloudflare_zero_trust_tunnel_cloudflared,
      cloudflare_account_subscription, cloudflare_zone_subscription]
    paths: [last_used_on, last_success, checked_time, last_transferred_time, days_until_next_rotation, current_period_start, current_period_end]
    volatile: true
    why: The value moves with time and normal use.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/api_token/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/notification_policy_webhooks/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zone_subscription/schema.go
    examples:
      - {before: "2025-01-10T08:00:00Z", after: "2025-02-01T09:00:00Z", is: spurious}
      - {path: expires_on, before: "2025-01-10T08:00:00Z", after: "2026-01-10T08:00:00Z", is: real}
