resources:
  azurerm_cdn_endpoint: {unique: [name, profile_name, resource_group_name]}
  azurerm_cdn_frontdoor_custom_domain_association: {class: disposable}
  azurerm_cdn_frontdoor_origin: {class: disposable, unique: [name, cdn_frontdoor_origin_group_id]}
  azurerm_cdn_frontdoor_origin_group: {class: disposable, unique: [name, cdn_frontdoor_profile_id], held_by: [azurerm_cdn_frontdoor_route]}
  azurerm_cdn_frontdoor_route: {class: disposable, unique: [name, cdn_frontdoor_endpoint_id]}
  azurerm_cdn_frontdoor_route_disable_link_to_default_domain: {class: disposable, legacy: azurerm before 4.0}
  azurerm_cdn_frontdoor_rule: {class: disposable}
  azurerm_cdn_frontdoor_rule_set: {class: disposable}
  azurerm_cdn_frontdoor_secret: {class: disposable}
  azurerm_cdn_frontdoor_security_policy: {class: disposable}

rules:
  - id: azurerm.cdn.frontdoor-named-blocks
    types: [azurerm_frontdoor]
    paths: [backend_pool, backend_pool_health_probe, backend_pool_load_balancing, frontend_endpoint, routing_rule]
    unordered: {key: [name]}
    why: Front Door returns these named blocks in an order of its own.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/11456
    examples:
      - {before: [{name: a}, {name: b}], after: [{name: b}, {name: a}], is: spurious}
      - {before: [{name: a}, {name: b}], after: [{name: b}, {name: c}], is: real}

  - id: azurerm.cdn.member-order
    types: [azurerm_cdn_frontdoor_route, azurerm_cdn_frontdoor_security_policy, azurerm_cdn_endpoint]
    paths: [supported_protocols, cache.content_types_to_compress, content_types_to_compress, security_policies.firewall.association.domain]
    unordered: true
    why: Protocols, content types and protected domains have no order.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_route_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_endpoint_resource.go
    examples:
      - {before: [Http, Https], after: [Https, Http], is: spurious}
      - {path: cdn_frontdoor_rule_set_ids, before: [first, second], after: [second, first], is: real}
      - {type: azurerm_cdn_endpoint, path: origin, before: [{name: a}, {name: b}], after: [{name: b}, {name: a}], is: real}

  - id: azurerm.cdn.domain-active
    types: [azurerm_cdn_frontdoor_security_policy]
    paths: [security_policies.firewall.association.domain.active]
    computed: true
    why: The service reports whether a protected domain is active.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/32031
    examples:
      - {path: security_policies.firewall.association.domain,
         before: [{cdn_frontdoor_domain_id: /subscriptions/1/d/a, active: true}],
         after: [{cdn_frontdoor_domain_id: /subscriptions/1/d/A, active: (unknown)}], is: spurious}
      - {path: security_policies.firewall.association.domain,
         before: [{cdn_frontdoor_domain_id: /subscriptions/1/d/a, active: true}],
         after: [{cdn_frontdoor_domain_id: (unknown), active: (unknown)}], is: real}

  - id: azurerm.cdn.keyword-case
    types: [azurerm_cdn_endpoint]
    paths: [optimization_type, geo_filter.action]
    case: true
    why: The API accepts these keywords in any letter case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/cdn/cdn_endpoint_resource.go
    examples:
      - {before: generalwebdelivery, after: GeneralWebDelivery, is: spurious}
      - {before: generalwebdelivery, after: LargeFileDownload, is: real}
