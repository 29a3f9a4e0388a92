rules:
  - id: cloudflare.sets
    types: [cloudflare_dns_record, cloudflare_account_member, cloudflare_workers_script, cloudflare_worker_version, cloudflare_worker,
      cloudflare_zero_trust_access_mtls_certificate, cloudflare_zero_trust_access_ai_controls_mcp_portal, cloudflare_zero_trust_dlp_custom_profile,
      cloudflare_load_balancer_monitor_group, cloudflare_dns_zone_transfers_incoming, cloudflare_dns_zone_transfers_outgoing]
    paths: [tags, policies, policies.resource_groups, compatibility_flags, tail_consumers, keep_bindings, modules, associated_hostnames, servers, entries,
      shared_entries, members, peers]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/dns_record/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/account_member/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/workers_script/schema.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: cloudflare.sets-2
    types: [cloudflare_zero_trust_access_application, cloudflare_zero_trust_device_custom_profile_local_domain_fallback,
      cloudflare_zero_trust_device_default_profile_local_domain_fallback]
    paths: [self_hosted_domains, tags, cors_headers.allowed_headers, cors_headers.allowed_methods, cors_headers.allowed_origins, policies.include,
      policies.exclude, policies.require, domains]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zero_trust_access_application/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zero_trust_device_custom_profile_local_domain_fallback/schema.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786/internal/services/zero_trust_device_default_profile_local_domain_fallback/schema.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: cloudflare.former-sets
    types: [cloudflare_zone_lockdown, cloudflare_workers_cron_trigger, cloudflare_zero_trust_dns_location, cloudflare_zero_trust_gateway_proxy_endpoint,
      cloudflare_api_token, cloudflare_firewall_rule, cloudflare_address_map, cloudflare_notification_policy]
    paths: [urls, configurations, schedules, networks, ips, condition.request_ip.in, condition.request_ip.not_in, products, memberships, filters.*]
    unordered: true
    why: Cloudflare treats these as sets, as provider 4 did.
    source:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_zone_lockdown.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_api_token.go
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.0/internal/sdkv2provider/schema_cloudflare_notification_policy.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}
