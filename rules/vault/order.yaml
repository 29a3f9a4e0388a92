rules:
  - id: vault.sets
    types: [vault_aws_auth_backend_role, vault_aws_secret_backend_role, vault_azure_secret_backend_role, vault_cert_auth_backend_role,
      vault_consul_secret_backend_role, vault_gcp_auth_backend_role, vault_gcp_secret_roleset, vault_gcp_secret_static_account, vault_identity_group,
      vault_jwt_auth_backend_role, vault_kubernetes_auth_backend_role, vault_token_auth_backend_role, vault_ldap_auth_backend_user,
      vault_okta_auth_backend_user]
    paths: [bound_regions, bound_subnet_ids, bound_iam_role_arns, bound_iam_instance_profile_arns, bound_ec2_instance_ids, policy_arns, role_arns,
      iam_groups, azure_roles, azure_groups, allowed_names, allowed_common_names, allowed_dns_sans, allowed_email_sans, allowed_uri_sans,
      allowed_organizational_units, consul_policies, consul_roles, bound_projects, bound_service_accounts, bound_zones, bound_labels, token_scopes, binding,
      binding.roles, member_group_ids, member_entity_ids, bound_audiences, oidc_scopes, bound_service_account_names, bound_service_account_namespaces,
      disallowed_policies, allowed_policies_glob, disallowed_policies_glob, groups]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_aws_auth_backend_role.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_aws_secret_backend_role.go
      - https://github.com/hashicorp/terraform-provider-vault/blob/31447510c5/vault/resource_azure_secret_backend_role.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}
