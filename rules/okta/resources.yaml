resources:
  okta_user: {class: stateful, secret: [password, old_password, recovery_answer, password_hash]}
  # Removing an attribute from a profile erases its value for everyone.
  okta_user_schema_property: {class: stateful}
  okta_group_schema_property: {class: stateful}
  okta_app_user_schema_property: {class: stateful}
  okta_admin_role_custom_assignments: {class: disposable}
  okta_admin_role_targets: {class: disposable}
  okta_app_access_policy_assignment: {class: disposable}
  okta_app_group_assignment: {class: disposable}
  okta_app_group_assignments: {class: disposable}
  okta_app_oauth_api_scope: {class: disposable}
  okta_app_oauth_*redirect_uri: {class: disposable}
  okta_app_oauth_role_assignment: {class: disposable}
  okta_app_signon_policy_rule: {class: disposable}
  okta_app_user: {class: disposable}
  okta_auth_server_claim: {class: disposable}
  okta_auth_server_policy_rule: {class: disposable}
  okta_auth_server_scope: {class: disposable}
  okta_email_customization: {class: disposable}
  okta_group_memberships: {class: disposable}
  okta_group_owner: {class: disposable}
  okta_group_role: {class: disposable}
  okta_group_rule: {class: disposable}
  okta_policy_rule_*: {class: disposable}
  okta_profile_mapping: {class: disposable}
  okta_trusted_origin: {class: disposable}
  okta_user_admin_roles: {class: disposable}
  okta_user_group_memberships: {class: disposable}
  okta_event_hook: {secret: [auth.value, headers.value]}
  okta_inline_hook: {secret: [auth.value, headers.value]}

rules:
  - id: okta.unordered-lists
    types: [okta_app_oauth_api_scope, okta_app_oauth, okta_threat_insight_settings, okta_auth_server_policy_rule]
    paths: [scopes, grant_types, response_types, login_scopes, network_excludes, scope_whitelist, grant_type_whitelist]
    unordered: true
    why: Okta keeps these as a set and returns them in its own order.
    fix: Upgrade the provider.
    source:
      - https://github.com/okta/terraform-provider-okta/issues/730
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_threat_insight_settings.go
    examples:
      - {before: [okta.users.read, okta.apps.read], after: [okta.apps.read, okta.users.read], is: spurious}
      - {type: okta_app_oauth, path: redirect_uris, before: [https://a.example, https://b.example], after: [https://b.example, https://a.example], is: real}

  - id: okta.json-documents
    types: [okta_app_*, okta_authenticator, okta_user, okta_group, okta_inline_hook]
    paths: [app_settings_json, app_links_json, settings, provider_json, custom_profile_attributes, profile, group.profile, constraints, chains, channel_json]
    document: json
    why: Okta returns the document in its own layout.
    source:
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_app_saml.go
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_authenticator.go
    examples:
      - {type: okta_app_saml, before: '{"a":"x","b":true}', after: '{"b": true, "a": "x"}', is: spurious}
      - {type: okta_app_saml, before: '{"a":"x","b":true}', after: '{"b": "true", "a": "x"}', is: real}

  - id: okta.zone.single-address
    types: [okta_network_zone]
    paths: [gateways, proxies]
    shorthand: {stored: '${value}-${value}'}
    unordered: true
    why: Okta stores a single address as a range of one.
    fix: Write the address with /32.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_network_zone.go
    examples:
      - {before: [192.0.2.1-192.0.2.1], after: [192.0.2.1], is: spurious}
      - {before: [192.0.2.1-192.0.2.10], after: [192.0.2.1], is: real}

  - id: okta.domain.case
    types: [okta_domain]
    paths: [name]
    case: true
    why: Okta stores a domain in lower case.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_domain.go
    examples:
      - {before: login.example.com, after: Login.Example.com, is: spurious}
      - {before: login.example.com, after: Login.Example.org, is: real}

  - id: okta.saml.certificate
    types: [okta_app_saml]
    paths: [single_logout_certificate]
    rewrite: [{from: '-----(BEGIN|END) CERTIFICATE-----|\s', to: ''}]
    why: Okta stores a certificate without its PEM framing.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_app_saml.go
    examples:
      - {before: QUJDREVG, after: "-----BEGIN CERTIFICATE-----\nQUJD\nREVG\n-----END CERTIFICATE-----\n", is: spurious}
      - {before: QUJDREVG, after: "-----BEGIN CERTIFICATE-----\nQUJD\nrEVG\n-----END CERTIFICATE-----\n", is: real}

  - id: okta.saml.default-issuer
    types: [okta_app_saml]
    paths: [idp_issuer]
    default: {values: ["", 'http://www.okta.com/${org.externalKey}']}
    why: Okta fills in its own issuer where none is set.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_app_saml.go
    examples:
      - {before: 'http://www.okta.com/${org.externalKey}', after: null, is: spurious}
      - {before: https://idp.example.com, after: null, is: real}

  - id: okta.authenticator.method-order
    types: [okta_authenticator]
    paths: [settings.userVerificationMethods]
    unordered: true
    why: Okta returns the verification methods in its own order.
    fix: Upgrade the provider.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/CHANGELOG.md
    examples:
      - {path: settings, before: '{"userVerificationMethods":["PIN","BIOMETRICS"]}', after: '{"userVerificationMethods":["BIOMETRICS","PIN"]}', is: spurious}
      - {path: settings, before: '{"userVerificationMethods":["PIN","BIOMETRICS"]}', after: '{"userVerificationMethods":["BIOMETRICS"]}', is: real}

  - id: okta.app.group-order
    types: [okta_app_group_assignments]
    paths: [group]
    when: {group.priority: {matches: '[1-9]\d*'}}
    unordered: {key: [priority]}
    why: Groups that each state a priority of their own do not depend on their order.
    source: https://github.com/okta/terraform-provider-okta/issues/1687
    examples:
      - {before: [{id: a, priority: 1}, {id: b, priority: 2}], after: [{id: b, priority: 2}, {id: a, priority: 1}], is: spurious}
      - {before: [{id: a, priority: 0}, {id: b, priority: 0}], after: [{id: b, priority: 0}, {id: a, priority: 0}], is: real}
      - {before: [{id: a, priority: 1}, {id: b, priority: 1}], after: [{id: b, priority: 1}, {id: a, priority: 1}], is: real}
