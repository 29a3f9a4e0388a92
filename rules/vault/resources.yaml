resources:
  # Unmounting an engine or a method destroys what it stores and revokes its leases.
  vault_mount: {class: stateful, unique: [path, namespace]}
  vault_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_jwt_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_ldap_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_github_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_okta_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_gcp_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_saml_auth_backend: {class: stateful, unique: [path, namespace]}
  vault_aws_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_azure_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_gcp_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_consul_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_database_secrets_mount: {class: stateful, unique: [path, namespace]}
  vault_kubernetes_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_ldap_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_rabbitmq_secret_backend: {class: stateful, unique: [path, namespace]}
  vault_ad_secret_backend: {class: stateful}
  vault_kmip_secret_backend: {class: stateful}
  vault_nomad_secret_backend: {class: stateful}
  vault_terraform_cloud_secret_backend: {class: stateful}
  vault_namespace: {class: stateful, unique: [path, namespace]}
  vault_transit_secret_backend_key: {class: stateful, unique: [name, backend, namespace], protection: {deletion_allowed: false}}
  vault_pki_secret_backend_root_cert: {class: stateful}
  vault_pki_secret_backend_key: {class: stateful}
  vault_pki_secret_backend_config_ca: {class: stateful}
  vault_ssh_secret_backend_ca: {class: stateful}
  vault_keymgmt_key: {class: stateful}
  vault_kv_secret_v2: {class: stateful, secret: [data_json, data]}
  vault_generic_secret: {class: stateful, secret: [data_json, data]}
  vault_kv_secret: {class: stateful, secret: [data_json, data]}
  vault_generic_endpoint: {secret: [data_json, write_data, write_data_json]}
  vault_database_secret_backend_connection: {secret: [data, '**.connection_url']}
  vault_approle_auth_backend_role_secret_id: {class: disposable, secret: [secret_id, wrapping_token]}
  # An AppRole keeps the default class: its secret ids go with it.
  vault_aws_auth_backend_role: {class: disposable}
  vault_azure_auth_backend_role: {class: disposable}
  vault_cert_auth_backend_role: {class: disposable}
  vault_gcp_auth_backend_role: {class: disposable}
  vault_jwt_auth_backend_role: {class: disposable}
  vault_kubernetes_auth_backend_role: {class: disposable}
  vault_token_auth_backend_role: {class: disposable}
  vault_*_secret_backend_role: {class: disposable}
  vault_*_auth_backend_config: {class: disposable}
  vault_*_auth_backend_group: {class: disposable}
  vault_policy: {class: disposable}
  vault_password_policy: {class: disposable}
  vault_egp_policy: {class: disposable}
  vault_rgp_policy: {class: disposable}
  vault_quota_lease_count: {class: disposable}
  vault_quota_rate_limit: {class: disposable}
  vault_token: {class: disposable}
  vault_github_team: {class: disposable}
  vault_github_user: {class: disposable}
  vault_identity_*_alias: {class: disposable}
  vault_identity_*_policies: {class: disposable}
  vault_identity_group_member_*: {class: disposable}
  vault_identity_oidc_key_allowed_client_id: {class: disposable}
  vault_pki_secret_backend_cert: {class: disposable}
  vault_pki_secret_backend_sign: {class: disposable}
  vault_pki_secret_backend_config_urls: {class: disposable}
  vault_pki_secret_backend_crl_config: {class: disposable}
