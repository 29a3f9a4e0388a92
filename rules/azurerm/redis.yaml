resources:
  azurerm_managed_redis: {class: stateful, unique: [name, resource_group_name]}
  azurerm_managed_redis_access_policy_assignment: {class: disposable}
  azurerm_redis_cache: {class: stateful, unique: [name]}
  azurerm_redis_cache_access_policy: {class: disposable}
  azurerm_redis_cache_access_policy_assignment: {class: disposable}
  azurerm_redis_enterprise_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_redis_enterprise_database: {class: stateful}
  azurerm_redis_firewall_rule: {class: disposable}

rules:
  - id: azurerm.redis.major-version
    types: [azurerm_redis_cache]
    paths: [redis_version]
    shorthand: version
    why: The service expands a major version to the release that it runs.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redis/redis_cache_resource.go
    examples:
      - {before: 6.0.14, after: '6', is: spurious}
      - {before: 4.0.14, after: '6', is: real}

  - id: azurerm.redis.keyword-case
    types: [azurerm_redis_cache, azurerm_redis_linked_server]
    paths: [family, patch_schedule.day_of_week, server_role]
    case: true
    why: The API accepts these keywords in any letter case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/redis/redis_cache_resource.go
    examples:
      - {before: C, after: c, is: spurious}
      - {before: C, after: p, is: real}

  - id: azurerm.redis.patch-window
    types: [azurerm_redis_cache]
    paths: [patch_schedule.maintenance_window]
    default: {values: ["", PT5H]}
    why: A patch window without a stated length lasts five hours.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redis/redis_cache_resource.go
    examples:
      - {before: null, after: PT5H, is: spurious}
      - {before: null, after: PT6H, is: real}
      - {before: PT6H, after: PT5H, is: real}
