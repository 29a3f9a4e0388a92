resources:
  keycloak_realm: {class: stateful, unique: [realm], protection: {terraform_deletion_protection: true}}
  keycloak_user: {class: stateful}
  keycloak_ldap_user_federation: {class: stateful}
  keycloak_custom_user_federation: {class: stateful}
  keycloak_realm_keystore_*_generated: {class: stateful}
  keycloak_*_mapper: {class: disposable}
  keycloak_*_permissions: {class: disposable}
  keycloak_*_scopes: {class: disposable}
  keycloak_*_roles: {class: disposable}
  keycloak_*_policy: {class: disposable}
  keycloak_authentication_bindings: {class: disposable}
  keycloak_authentication_execution: {class: disposable}
  keycloak_authentication_execution_config: {class: disposable}
  keycloak_default_groups: {class: disposable}
  keycloak_group_memberships: {class: disposable}
  keycloak_openid_client_service_account_*role: {class: disposable}
  keycloak_realm_events: {class: disposable}
  keycloak_required_action: {class: disposable}
  keycloak_user_groups: {class: disposable}

rules:
  - id: keycloak.durations
    types: [keycloak_realm, keycloak_ldap_user_federation]
    paths: ['*_lifespan', '*_timeout', '*_remember_me', access_token_lifespan_for_implicit_flow, access_code_lifespan_login, access_code_lifespan_user_action,
      cache.max_lifespan]
    format: duration
    why: Keycloak stores a duration as a number, and the provider spells it in its own way.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_realm.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/utils.go
    examples:
      - {path: access_token_lifespan, before: 1h0m0s, after: 60m, is: spurious}
      - {path: access_token_lifespan, before: 1h0m0s, after: 1m, is: real}

  - id: keycloak.masked-secrets
    types: [keycloak_realm, keycloak_ldap_user_federation, keycloak_oidc_identity_provider, keycloak_oidc_google_identity_provider]
    paths: [smtp_server.auth.password, bind_credential, client_secret]
    masked: '\*{10}'
    why: Keycloak returns stars in place of a secret.
    source:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_realm.go
      - https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_ldap_user_federation.go
    examples:
      - {before: "**********", after: made-up-secret, is: spurious}
      - {before: old-made-up, after: new-made-up, is: real}

  - id: keycloak.attribute-values
    types: [keycloak_user, keycloak_group]
    paths: ['attributes["*"]']
    document: {separator: '##'}
    unordered: true
    matches: '\S+'
    why: Keycloak returns the values of one attribute in its own order.
    fix: Upgrade the provider.
    source: https://github.com/keycloak/terraform-provider-keycloak/issues/1508
    examples:
      - {path: attributes, before: {sites: "a##b"}, after: {sites: "b##a"}, is: spurious}
      - {path: attributes, before: {sites: "a##b"}, after: {sites: "b##b"}, is: real}
      - {path: attributes, before: {sites: "a"}, after: {sites: "a "}, is: real}

  - id: keycloak.saml.pem-framing
    types: [keycloak_saml_client]
    paths: [signing_certificate, encryption_certificate, signing_private_key]
    rewrite: [{from: '-----(BEGIN|END) (CERTIFICATE|PRIVATE KEY)-----|\s', to: ''}]
    why: Keycloak stores a certificate or key without its PEM framing.
    source: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870/provider/resource_keycloak_saml_client.go
    examples:
      - {before: QUJDREVG, after: "-----BEGIN CERTIFICATE-----\nQUJD\nREVG\n-----END CERTIFICATE-----\n", is: spurious}
      - {before: QUJDREVG, after: "-----BEGIN CERTIFICATE-----\nQUJD\nrEVG\n-----END CERTIFICATE-----\n", is: real}
