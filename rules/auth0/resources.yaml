resources:
  # Deleting a connection deletes its users.
  auth0_connection: {class: stateful, unique: [name]}
  auth0_user: {class: stateful}
  auth0_organization: {class: stateful}
  auth0_action: {class: disposable, secret: [secrets.value]}
  auth0_hook: {class: disposable, secret: [secrets]}
  auth0_rule_config: {class: disposable, secret: [value]}
  auth0_log_stream: {secret: [sink]}
  auth0_branding: {class: disposable}
  auth0_branding_theme: {class: disposable}
  auth0_client_grant: {class: disposable}
  auth0_connection_client: {class: disposable}
  auth0_connection_clients: {class: disposable}
  auth0_email_template: {class: disposable}
  auth0_organization_connection*: {class: disposable}
  auth0_organization_member*: {class: disposable}
  auth0_prompt*: {class: disposable}
  auth0_resource_server_scope*: {class: disposable}
  auth0_role_permission*: {class: disposable}
  auth0_rule: {class: disposable}
  auth0_trigger_action*: {class: disposable}
  auth0_user_permission*: {class: disposable}
  auth0_user_role*: {class: disposable}

rules:
  - id: auth0.json-documents
    types: [auth0_user, auth0_prompt_custom_text, auth0_self_service_profile_custom_text, auth0_flow, auth0_form, auth0_prompt_screen_renderer]
    paths: [user_metadata, app_metadata, body, actions, translations, style, start, nodes, ending, head_tags]
    document: json
    why: Auth0 returns the document in its own layout.
    source:
      - https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/internal/auth0/user/resource.go
      - https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/internal/auth0/form/resource.go
    examples:
      - {before: '{"a":"x","b":"z"}', after: '{"b": "z", "a": "x"}', is: spurious}
      - {before: '{"a":["x","z"]}', after: '{"a": ["z", "x"]}', is: real}

  - id: auth0.user.id-prefix
    types: [auth0_user, auth0_user_role, auth0_user_roles]
    paths: [user_id]
    shorthand: {stored: 'auth0\|${value}'}
    why: Auth0 puts the name of its own provider before a user's id.
    source: https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/internal/auth0/user/resource.go
    examples:
      - {before: auth0|42, after: "42", is: spurious}
      - {before: github|42, after: "42", is: real}

  - id: auth0.unordered-lists
    types: [auth0_client, auth0_client_grant, auth0_client_credentials]
    paths: [grant_types, web_origins, allowed_origins, scopes, scope, private_key_jwt.credentials]
    unordered: true
    why: Auth0 only tests whether a value is among these.
    source:
      - https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/CHANGELOG.md
      - https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/docs/resources/client.md
      - https://github.com/auth0/terraform-provider-auth0/blob/a00b69214a/docs/resources/client_grant.md
    examples:
      - {before: [implicit, refresh_token], after: [refresh_token, implicit], is: spurious}
      - {path: callbacks, before: [https://a.example, https://b.example], after: [https://b.example, https://a.example], is: real}
