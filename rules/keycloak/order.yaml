rules:
  - id: keycloak.sets
    types: [keycloak_openid_client_default_scopes, keycloak_saml_client_default_scopes, keycloak_openid_client_optional_scopes, keycloak_openid_client,
      keycloak_realm_events, keycloak_realm, keycloak_user, keycloak_role, keycloak_realm_user_profile]
    paths: [default_scopes, optional_scopes, web_origins, enabled_event_types, internationalization.supported_locales, required_actions, composite_roles,
      attribute.validator, attribute.permissions.view, attribute.permissions.edit]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client_default_scopes.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_saml_client_default_scopes.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_openid_client_optional_scopes.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}
