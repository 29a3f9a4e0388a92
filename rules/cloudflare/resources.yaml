resources:
  cloudflare_account: {class: stateful}
  cloudflare_d1_database: {class: stateful}
  cloudflare_r2_bucket: {class: stateful}
  cloudflare_workers_kv_namespace: {class: stateful}
  cloudflare_queue: {class: stateful}
  cloudflare_secrets_store: {class: stateful}
  cloudflare_stream: {class: stateful}
  cloudflare_image: {class: stateful}
  cloudflare_zone: {class: stateful}
  cloudflare_registrar_domain: {class: stateful}
  cloudflare_dns_record: {class: disposable}
  cloudflare_record: {class: disposable, same_as: cloudflare_dns_record}
  cloudflare_access_rule: {class: disposable}
  cloudflare_filter: {class: disposable}
  cloudflare_firewall_rule: {class: disposable}
  cloudflare_page_rule: {class: disposable}
  cloudflare_rate_limit: {class: disposable}
  cloudflare_user_agent_blocking_rule: {class: disposable}
  cloudflare_zone_lockdown: {class: disposable}
  cloudflare_list_item: {class: disposable}
  cloudflare_email_routing_rule: {class: disposable}
  cloudflare_notification_policy: {class: disposable}
  cloudflare_healthcheck: {class: disposable}
  cloudflare_load_balancer_monitor: {class: disposable}
  cloudflare_zone_setting: {class: disposable}
  cloudflare_zone_settings_override: {class: disposable}
  cloudflare_hostname_tls_setting: {class: disposable}
  cloudflare_managed_transforms: {class: disposable}
  cloudflare_managed_headers: {class: disposable}
  cloudflare_tiered_cache: {class: disposable}
  cloudflare_url_normalization_settings: {class: disposable}
  cloudflare_r2_bucket_cors: {class: disposable}
  cloudflare_r2_bucket_lifecycle: {class: disposable}
  cloudflare_r2_bucket_event_notification: {class: disposable}
  cloudflare_worker_version: {class: disposable}
  cloudflare_workers_deployment: {class: disposable}
  cloudflare_workers_route: {class: disposable}
  cloudflare_worker_route: {class: disposable, same_as: cloudflare_workers_route}
  cloudflare_workers_cron_trigger: {class: disposable}
  cloudflare_worker_cron_trigger: {class: disposable, same_as: cloudflare_workers_cron_trigger}
  cloudflare_queue_consumer: {class: disposable}
  cloudflare_snippet: {class: disposable}
  cloudflare_snippet_rules: {class: disposable}
  cloudflare_waiting_room_event: {class: disposable}
  cloudflare_waiting_room_rules: {class: disposable}
  cloudflare_account_member: {class: disposable}
  cloudflare_origin_ca_certificate: {class: disposable}
  cloudflare_logpush_ownership_challenge: {class: disposable}
  cloudflare_zero_trust_access_policy: {class: disposable}
  cloudflare_access_policy: {class: disposable, same_as: cloudflare_zero_trust_access_policy}
  cloudflare_zero_trust_gateway_policy: {class: disposable}
  cloudflare_teams_rule: {class: disposable, same_as: cloudflare_zero_trust_gateway_policy}
  cloudflare_zero_trust_tunnel_cloudflared_config: {class: disposable}
  cloudflare_tunnel_config: {class: disposable, same_as: cloudflare_zero_trust_tunnel_cloudflared_config}
  cloudflare_workers_kv: {class: disposable}
  cloudflare_workers_secret: {class: disposable, secret: [secret_text]}
  cloudflare_worker_secret: {class: disposable, secret: [secret_text], same_as: cloudflare_workers_secret}
  cloudflare_api_token: {secret: [value]}
  cloudflare_account_token: {secret: [value]}
  cloudflare_workers_script: {secret: [bindings.text, secret_text_binding.text]}
  cloudflare_worker_script: {same_as: cloudflare_workers_script, secret: [secret_text_binding.text]}
  cloudflare_logpush_job: {secret: [destination_conf, ownership_challenge]}
  cloudflare_notification_policy_webhooks: {class: disposable, secret: [url]}
