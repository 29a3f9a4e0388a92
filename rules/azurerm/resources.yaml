resources:
  azurerm_billing_account_cost_management_export: {class: disposable}
  azurerm_consumption_budget_management_group: {class: disposable}
  azurerm_consumption_budget_resource_group: {class: disposable}
  azurerm_consumption_budget_subscription: {class: disposable}
  azurerm_cost_anomaly_alert: {class: disposable}
  azurerm_cost_management_export_resource_group: {class: disposable, legacy: azurerm before 3.0}
  azurerm_cost_management_scheduled_action: {class: disposable}
  azurerm_marketplace_agreement: {class: disposable}
  azurerm_marketplace_role_assignment: {class: disposable}
  azurerm_portal_dashboard: {class: disposable}
  azurerm_resource_deployment_script_azure_cli: {class: disposable}
  azurerm_resource_deployment_script_azure_power_shell: {class: disposable}
  azurerm_resource_group: {class: stateful, unique: [name]}
  azurerm_resource_group_cost_management_export: {class: disposable}
  azurerm_resource_group_cost_management_view: {class: disposable}
  azurerm_resource_management_private_link_association: {class: disposable}
  azurerm_subscription: {class: stateful}
  azurerm_subscription_cost_management_export: {class: disposable}
  azurerm_subscription_cost_management_view: {class: disposable}

rules:
  - id: azurerm.resources.group-name-case
    types: [azurerm_resource_group]
    paths: [name]
    case: true
    why: Resource group names ignore letter case.
    fix: Write the name as the service returns it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/24999
    examples:
      - {before: rg-shop, after: RG-Shop, is: spurious}
      - {before: rg-shop, after: RG_Shop, is: real}

  - id: azurerm.resources.template-documents
    types: [azurerm_resource_group_template_deployment, azurerm_subscription_template_deployment, azurerm_management_group_template_deployment,
      azurerm_tenant_template_deployment, azurerm_managed_application, azurerm_managed_application_definition]
    paths: [template_content, parameters_content, parameter_values, main_template, create_ui_definition]
    document: json
    why: The service parses these templates and their parameters as JSON and returns its own layout.
    fix: Build the value with jsonencode().
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/resource/resource_group_template_deployment_resource.go
    examples:
      - {before: '{"a":"x","b":[1,2]}', after: '{ "b": [1, 2], "a": "x" }', is: spurious}
      - {before: '{"a":"x","b":[1,2]}', after: '{ "b": [1, 2], "a": "X" }', is: real}

  - id: azurerm.resources.template-type-case
    types: [azurerm_resource_group_template_deployment, azurerm_subscription_template_deployment, azurerm_management_group_template_deployment,
      azurerm_tenant_template_deployment]
    paths: [template_content.parameters.*.type, template_content.outputs.*.type]
    case: true
    why: Resource Manager capitalises the type keywords of a stored template.
    fix: Write the types as String, Int, Bool, Object, Array, SecureString and SecureObject.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/12520
    examples:
      - {path: template_content, before: '{"parameters":{"p":{"type":"String"}}}', after: '{"parameters":{"p":{"type":"string"}}}', is: spurious}
      - {path: template_content, before: '{"parameters":{"p":{"type":"SecureString"}}}', after: '{"parameters":{"p":{"type":"string"}}}', is: real}

  - id: azurerm.resources.template-output
    types: [azurerm_resource_group_template_deployment, azurerm_subscription_template_deployment, azurerm_management_group_template_deployment,
      azurerm_tenant_template_deployment]
    paths: [output_content]
    computed: true
    why: The outputs are unknown whenever the template is sent again.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/12520
    examples:
      - {path: ., before: {template_content: '{"a":1}', output_content: '{}'}, after: {template_content: '{ "a": 1 }', output_content: (unknown)}, is: spurious}
      - {path: ., before: {template_content: '{"a":1}', output_content: '{}'}, after: {template_content: '{ "a": 2 }', output_content: (unknown)}, is: real}

  - id: azurerm.resources.complete-mode
    types: [azurerm_resource_group_template_deployment]
    paths: [deployment_mode]
    hazard: {id: data-loss, after: {.: Complete}}
    why: A deployment in Complete mode deletes everything in the group that its template does not list.
    fix: Keep deployment_mode = "Incremental", or give the template a group of its own.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/resource_group_template_deployment.html.markdown
    examples:
      - {before: Incremental, after: Complete, is: hazard}
      - {before: Complete, after: Incremental, is: safe}

  - id: azurerm.resources.budget-order
    types: [azurerm_consumption_budget_subscription, azurerm_consumption_budget_resource_group, azurerm_consumption_budget_management_group]
    paths: [notification, notification.contact_emails, notification.contact_groups, notification.contact_roles, filter.dimension, filter.tag,
      filter.dimension.values, filter.tag.values]
    unordered: true
    why: Notifications, their recipients and filter values have no order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/consumption/consumption_budget_base.go
    examples:
      - {before: [{threshold: 80}, {threshold: 100}], after: [{threshold: 100}, {threshold: 80}], is: spurious}
      - {before: [{threshold: 80}, {threshold: 100}], after: [{threshold: 100}, {threshold: 90}], is: real}

  - id: azurerm.resources.budget-subscription
    types: [azurerm_consumption_budget_subscription]
    paths: [subscription_id]
    rewrite: [{from: '^/subscriptions/', to: ''}]
    why: A subscription's GUID and its resource id name the same subscription.
    fix: Write the full resource id.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/consumption/consumption_budget_subscription_resource.go
    examples:
      - {before: /subscriptions/aa-11, after: aa-11, is: spurious}
      - {before: /subscriptions/aa-11, after: aa-12, is: real}
