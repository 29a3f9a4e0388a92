rules:
  - id: vault.durations
    types: [vault_pki_secret_backend_role, vault_ssh_secret_backend_role, vault_pki_secret_backend_crl_config, vault_pki_secret_backend_config_auto_tidy,
      vault_azure_secret_backend_role, vault_okta_auth_backend, vault_auth_backend, vault_jwt_auth_backend, vault_github_auth_backend, vault_gcp_auth_backend,
      vault_ldap_auth_backend, vault_saml_auth_backend]
    paths: [ttl, max_ttl, explicit_max_ttl, not_before_duration, tune.default_lease_ttl, tune.max_lease_ttl, expiry, ocsp_expiry, auto_rebuild_grace_period,
      delta_rebuild_interval, interval_duration, pause_duration, '*safety_buffer', '*_startup_backoff_duration']
    format: {type: duration, unit: s}
    why: Vault returns a duration in seconds or in its own units.
    fix: Write the duration as Vault returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/issues/1524
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_pki_secret_backend_config_auto_tidy.go
    examples:
      - {before: "259200", after: 72h, is: spurious}
      - {before: "72", after: 72h, is: real}

  - id: vault.unset-ttl
    types: [vault_pki_secret_backend_role, vault_ssh_secret_backend_role, vault_azure_secret_backend_role]
    paths: [ttl, max_ttl, explicit_max_ttl]
    default: {values: ["", "0", 0s]}
    why: Vault returns zero for a lifetime that is left to the mount.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/CHANGELOG.md
    examples:
      - {before: "0", after: null, is: spurious}
      - {before: "3600", after: null, is: real}

  - id: vault.mount-slash
    types: [vault_*]
    paths: [backend]
    rewrite: [{from: '^/+|/+$', to: ''}]
    why: Slashes round the path of a mount mean nothing.
    fix: Write the path without them.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_jwt_auth_backend_role.go
    examples:
      - {type: vault_jwt_auth_backend_role, before: oidc, after: oidc/, is: spurious}
      - {type: vault_jwt_auth_backend_role, before: team/oidc, after: teamoidc, is: real}

  - id: vault.path-slash
    types: [vault_mount, vault_auth_backend, vault_jwt_auth_backend, vault_ldap_auth_backend, vault_github_auth_backend, vault_gcp_auth_backend,
      vault_aws_secret_backend, vault_azure_secret_backend, vault_gcp_secret_backend, vault_consul_secret_backend, vault_namespace, vault_audit]
    paths: [path]
    rewrite: [{from: '/+$', to: ''}]
    why: Vault ends the path of a mount with a slash.
    fix: Write the path without the slash.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_auth_backend.go
    examples:
      - {before: kv/, after: kv, is: spurious}
      - {before: kv/, after: KV, is: real}

  - id: vault.json-documents
    types: [vault_generic_secret, vault_generic_endpoint, vault_kv_secret, vault_kv_secret_v2, vault_aws_secret_backend_role,
      vault_approle_auth_backend_role_secret_id]
    paths: [data_json, policy_document, metadata]
    document: json
    why: Vault stores the parsed document and returns it in its own layout.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_generic_secret.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_aws_secret_backend_role.go
    examples:
      - {before: '{"a":"x","b":"z"}', after: '{"b": "z", "a": "x"}', is: spurious}
      - {before: '{"a":"x"}', after: '{"a": "x "}', is: real}

  - id: vault.policy.ends
    types: [vault_policy, vault_password_policy]
    paths: [policy]
    rewrite: [{from: '^\s+|\s+$', to: ''}]
    why: White space round a policy means nothing.
    source: https://github.com/hashicorp/vault/issues/7009
    examples:
      - {before: 'path "a/*" {}', after: "path \"a/*\" {}\n", is: spurious}
      - {before: 'path "a/*" {}', after: "path \"a/ *\" {}\n", is: real}

  - id: vault.unordered-lists
    types: [vault_*]
    paths: [policies, token_policies, allowed_policies, bound_iam_principal_arns, bound_account_ids, bound_ami_ids, bound_vpc_ids, allowed_domains, key_usage,
      ext_key_usage, allowed_roles, vhost, vhost_topic]
    unordered: true
    why: Vault treats these as a set and may return them in another order.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_identity_group.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/website/docs/r/pki_secret_backend_role.html.md
    examples:
      - {type: vault_identity_group, before: [admin, default], after: [default, admin], is: spurious}
      - {type: vault_database_secret_backend_role, path: creation_statements, before: [a, b], after: [b, a], is: real}

  - id: vault.ldap.attribute-case
    types: [vault_ldap_auth_backend]
    paths: [userattr]
    case: true
    why: Vault stores the name of the LDAP attribute in lower case.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_ldap_auth_backend.go
    examples:
      - {before: samaccountname, after: sAMAccountName, is: spurious}
      - {before: samaccountname, after: userPrincipalName, is: real}

  - id: vault.identity.external-members
    types: [vault_identity_group]
    paths: [member_entity_ids]
    when: {type: external}
    inert: true
    why: Vault fills an external group with whoever logs in through its alias.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_identity_group.go
    examples:
      - {with: {type: external}, before: [e1], after: [], is: spurious}
      - {with: {type: internal}, before: [e1], after: [], is: real}

  - id: vault.plugin.version-prefix
    types: [vault_plugin, vault_plugin_pinned_version]
    paths: [version]
    rewrite: [{from: '^v(\d)', to: '\1'}]
    why: Vault puts a v before the version of a plugin.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_plugin.go
    examples:
      - {before: v1.2.0, after: 1.2.0, is: spurious}
      - {before: v1.2.0, after: 1.20.0, is: real}

  - id: vault.transit.one-way-switches
    types: [vault_transit_secret_backend_key]
    paths: [exportable, allow_plaintext_backup]
    hazard: {id: never-converges, before: {.: true}, after: {.: false}}
    why: Vault cannot switch this off once it has been on for a key.
    fix: Keep it on, or move to a new key.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/website/docs/r/transit_secret_backend_key.html.md
    examples:
      - {before: true, after: false, is: hazard}
      - {before: false, after: true, is: safe}
