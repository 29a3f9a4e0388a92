rules:
  - id: keycloak.default.off
    types: [keycloak_ldap_full_name_mapper, keycloak_ldap_group_mapper, keycloak_ldap_msad_user_account_control_mapper, keycloak_ldap_user_attribute_mapper,
      keycloak_ldap_user_federation, keycloak_openid_client, keycloak_openid_client_authorization_client_scope_policy,
      keycloak_openid_client_authorization_resource, keycloak_openid_user_attribute_protocol_mapper, keycloak_openid_user_client_role_protocol_mapper,
      keycloak_openid_user_realm_role_protocol_mapper, keycloak_organization, keycloak_realm, keycloak_realm_user_profile, keycloak_saml_client,
      keycloak_saml_user_attribute_protocol_mapper, keycloak_user]
    paths: [read_only, write_only, ignore_missing_groups, drop_non_existing_groups_during_sync, ldap_password_policy_hints_enabled,
      always_read_value_from_ldap, is_mandatory_in_ldap, is_binary_attribute, sync_registrations, use_password_modify_extended_op, validate_password_policy,
      trust_email, kerberos.use_kerberos_for_password_authentication, delete_default_mappers, authorization.allow_remote_resource_management,
      authorization.keep_defaults, use_refresh_tokens_client_credentials, standard_token_exchange_enabled, oauth2_device_authorization_grant_enabled,
      always_display_in_console, scope.required, owner_managed_access, multivalued, aggregate_attributes, domain.verified, code_reusable,
      avoid_same_authenticator_register, user_managed_access, organizations_enabled, terraform_deletion_protection, revoke_refresh_token,
      offline_session_max_lifespan_enabled, security_defenses.brute_force_detection.permanent_lockout, attribute.multi_valued, sign_assertions,
      encrypt_assertions, force_name_id_format, email_verified, initial_password.temporary]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_ldap_full_name_mapper.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_ldap_group_mapper.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_ldap_msad_user_account_control_mapper.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: keycloak.default.off-2
    types: [keycloak_oidc_facebook_identity_provider, keycloak_oidc_google_identity_provider, keycloak_oidc_identity_provider,
      keycloak_oidc_microsoft_identity_provider]
    paths: [accepts_prompt_none_forward_from_client, disable_user_info, use_user_ip_param, request_refresh_token, validate_signature, ui_locales,
      disable_type_claim_check]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_oidc_facebook_identity_provider.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_oidc_google_identity_provider.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_oidc_identity_provider.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: keycloak.default.off-3
    types: [keycloak_oidc_github_identity_provider]
    paths: [github_json_format]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_oidc_github_identity_provider.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: keycloak.default.on
    types: [keycloak_openid_client, keycloak_openid_client_scope]
    paths: [use_refresh_tokens, backchannel_logout_session_required, include_in_token_scope, include_in_openid_provider_metadata]
    default: {values: [true], side: configured}
    why: The switch is on unless it is turned off, and an older state lacks it.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client_scope.go
    examples:
      - {before: null, after: true, is: spurious}
      - {before: false, after: true, is: real}
      - {type: keycloak_user_roles, path: exhaustive, before: null, after: true, is: real}

  - id: keycloak.default.client-secret
    types: [keycloak_openid_client]
    paths: [client_authenticator_type]
    default: {values: ["", client-secret]}
    why: Left out, this setting is client-secret.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client.go
    examples:
      - {before: "", after: client-secret, is: spurious}
      - {before: client-jwt, after: client-secret, is: real}

  - id: keycloak.default.default
    types: [keycloak_ldap_user_federation]
    paths: [cache.policy]
    default: {values: ["", DEFAULT]}
    why: Left out, this setting is DEFAULT.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_ldap_user_federation.go
    examples:
      - {before: "", after: DEFAULT, is: spurious}
      - {before: NO_CACHE, after: DEFAULT, is: real}

  - id: keycloak.default.default-2
    types: [keycloak_custom_user_federation]
    paths: [cache_policy]
    default: {values: ["", DEFAULT]}
    why: Left out, this setting is DEFAULT.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_custom_user_federation.go
    examples:
      - {before: "", after: DEFAULT, is: spurious}
      - {before: NO_CACHE, after: DEFAULT, is: real}

  - id: keycloak.default.unanimous
    types: [keycloak_openid_client]
    paths: [authorization.decision_strategy]
    default: {values: ["", UNANIMOUS]}
    why: Left out, this setting is UNANIMOUS.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client.go
    examples:
      - {before: "", after: UNANIMOUS, is: spurious}
      - {before: AFFIRMATIVE, after: UNANIMOUS, is: real}

  - id: keycloak.default.unanimous-2
    types: [keycloak_openid_client_authorization_permission]
    paths: [decision_strategy]
    default: {values: ["", UNANIMOUS]}
    why: Left out, this setting is UNANIMOUS.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client_authorization_permission.go
    examples:
      - {before: "", after: UNANIMOUS, is: spurious}
      - {before: AFFIRMATIVE, after: UNANIMOUS, is: real}

  - id: keycloak.default.multiple
    types: [keycloak_realm]
    paths: [security_defenses.brute_force_detection.brute_force_strategy]
    default: {values: ["", MULTIPLE]}
    why: Left out, this setting is MULTIPLE.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_realm.go
    examples:
      - {before: "", after: MULTIPLE, is: spurious}
      - {before: LINEAR, after: MULTIPLE, is: real}
