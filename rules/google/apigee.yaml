resources:
  google_apigee_organization: {class: stateful}
  google_apigee_instance: {class: stateful}
  google_apigee_environment: {class: stateful}
  google_apigee_developer: {class: stateful}
  google_apigee_developer_app: {class: stateful}
  google_apigee_app_group: {class: stateful}
  google_apigee_environment_keyvaluemaps: {class: stateful}
  google_apigee_env_keystore: {class: stateful}
  google_apigee_api_deployment: {class: disposable}
  google_apigee_sharedflow_deployment: {class: disposable}
  google_apigee_environment_api_revision_deployment: {class: disposable}
  google_apigee_envgroup_attachment: {class: disposable}
  google_apigee_instance_attachment: {class: disposable}
  google_apigee_flowhook: {class: disposable}
  google_apigee_environment_keyvaluemaps_entries: {class: disposable, secret: [value]}

rules:
  - id: google.apigee.list-order
    types: [google_apigee_organization, google_apigee_instance, google_apigee_api_product, google_apigee_developer_app]
    paths: [properties.property, consumer_accept_list, scopes, api_products]
    unordered: true
    why: Apigee treats this list as a set and returns it in its own order.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/issues/16243
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: [{name: a, value: '1'}, {name: b, value: '2'}], after: [{name: b, value: '2'}, {name: a, value: '1'}], is: spurious}
      - {before: [{name: a, value: '1'}, {name: b, value: '2'}], after: [{name: b, value: '1'}, {name: a, value: '2'}], is: real}
