rules:
  - id: vault.token.host-cidr
    types: [vault_*_auth_backend_role, vault_github_auth_backend, vault_ldap_auth_backend, vault_okta_auth_backend]
    paths: [token_bound_cidrs]
    rewrite: [{from: '^([\d.]+)/32$', to: '\1'}]
    unordered: true
    why: A /32 range is the single address.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/auth_token.go
    examples:
      - {type: vault_approle_auth_backend_role, before: ["10.0.0.1"], after: ["10.0.0.1/32"], is: spurious}
      - {type: vault_approle_auth_backend_role, before: ["10.0.0.0"], after: ["10.0.0.0/24"], is: real}

  - id: vault.parsed-json
    types: [vault_gcp_auth_backend, vault_gcp_secret_backend]
    paths: [credentials]
    document: json
    why: The service parses this JSON, so its layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_gcp_auth_backend.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_gcp_secret_backend.go
    examples:
      - {before: '{"a":1,"b":[1,2]}', after: '{"b": [1, 2], "a": 1}', is: spurious}
      - {before: '{"b":[1,2]}', after: '{"b":[2,1]}', is: real}

  - id: vault.aws.header-case
    types: [vault_aws_auth_backend_client]
    paths: [allowed_sts_header_values]
    case: true
    unordered: true
    why: Vault rewrites header names in their canonical case.
    source: https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_aws_auth_backend_client.go
    examples:
      - {before: [X-Team], after: [x-team], is: spurious}
      - {before: [X-Team], after: [x-teams], is: real}

  - id: vault.engine.path-slash
    types: [vault_rabbitmq_secret_backend, vault_saml_auth_backend, vault_oci_auth_backend, vault_transform_alphabet, vault_transform_role,
      vault_transform_transformation]
    paths: [path]
    rewrite: [{from: "^/+|/+$", to: ""}]
    why: Vault ignores slashes around a mount path.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_rabbitmq_secret_backend.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_saml_auth_backend.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_transform_role.go
    examples:
      - {before: mq, after: mq/, is: spurious}
      - {before: m/q, after: mq, is: real}
