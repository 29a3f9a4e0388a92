resources:
  azurerm_mariadb_configuration: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mariadb_database: {class: stateful, legacy: azurerm before 4.0}
  azurerm_mariadb_firewall_rule: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mariadb_server: {class: stateful, legacy: azurerm before 4.0}
  azurerm_mariadb_virtual_network_rule: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mysql_active_directory_administrator: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mysql_configuration: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mysql_database: {class: stateful, legacy: azurerm before 4.0}
  azurerm_mysql_firewall_rule: {class: disposable, legacy: azurerm before 4.0}
  azurerm_mysql_flexible_database: {class: stateful, unique: [name, server_name, resource_group_name]}
  azurerm_mysql_flexible_server: {class: stateful, unique: [name]}
  azurerm_mysql_flexible_server_active_directory_administrator: {class: disposable}
  azurerm_mysql_flexible_server_configuration: {class: disposable}
  azurerm_mysql_flexible_server_firewall_rule: {class: disposable}
  azurerm_mysql_server: {class: stateful, legacy: azurerm before 4.0}
  azurerm_mysql_virtual_network_rule: {class: disposable, legacy: azurerm before 4.0}

rules:
  - id: azurerm.mysql.utf8-alias
    types: [azurerm_mysql_flexible_database]
    paths: [charset, collation]
    rewrite: [{from: '^(?i:utf8mb3)(_|$)', to: 'utf8\1'}]
    why: MySQL 8 reports utf8 under its other name, utf8mb3.
    fix: Write utf8mb3, in the collation too.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/33138
      - https://github.com/Azure-Samples/azuresandbox/issues/662
    examples:
      - {before: utf8mb3, after: utf8, is: spurious}
      - {path: collation, before: utf8mb3_unicode_ci, after: utf8_unicode_ci, is: spurious}
      - {before: utf8mb3, after: utf8mb4, is: real}
