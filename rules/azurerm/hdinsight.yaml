resources:
  azurerm_hdinsight_hadoop_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_hdinsight_hbase_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_hdinsight_interactive_query_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_hdinsight_kafka_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_hdinsight_ml_services_cluster: {class: stateful, legacy: azurerm before 3.0}
  azurerm_hdinsight_rserver_cluster: {class: stateful, legacy: azurerm before 3.0}
  azurerm_hdinsight_spark_cluster: {class: stateful, unique: [name, resource_group_name]}
  azurerm_hdinsight_storm_cluster: {class: stateful, legacy: azurerm before 3.0}

rules:
  - id: azurerm.hdinsight.masked-password
    types: [azurerm_hdinsight_*_cluster]
    paths: [gateway.password]
    masked: '\*{5}'
    why: The API returns a mask in place of the gateway password.
    fix: Upgrade azurerm to 1.35 or later.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4485
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/schema.go
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: '*****', after: Example-Passw0rd, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: Earlier-Passw0rd, after: Example-Passw0rd, is: real}
      - {type: azurerm_hdinsight_kafka_cluster, before: '*****', after: null, is: real}

  - id: azurerm.hdinsight.masked-keys
    types: [azurerm_hdinsight_*_cluster]
    paths: [monitor.primary_key, extension.primary_key, metastores.ambari.password, metastores.hive.password, metastores.oozie.password]
    masked: '\*{5}'
    why: The provider stores a mask for workspace keys and metastore passwords.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/common_hdinsight.go
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: '*****', after: ZXhhbXBsZQ==, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: b2xk*****, after: ZXhhbXBsZQ==, is: real}

  - id: azurerm.hdinsight.tier-case
    types: [azurerm_hdinsight_*_cluster]
    paths: [tier]
    case: true
    why: The API returns the tier in lower case.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4485
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/7067
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: standard, after: Standard, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: standard, after: Premium, is: real}

  - id: azurerm.hdinsight.version-shorthand
    types: [azurerm_hdinsight_*_cluster]
    paths: [cluster_version]
    shorthand: version
    why: The service expands a major and minor version to a full build number.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/4485
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/schema.go
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: 4.0.1000.1, after: '4.0', is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: 4.0.1000.1, after: '5.0', is: real}
      - {type: azurerm_hdinsight_kafka_cluster, before: 4.10.1000.1, after: '4.1', is: real}

  - id: azurerm.hdinsight.endpoints
    types: [azurerm_hdinsight_*_cluster]
    paths: [https_endpoint, ssh_endpoint, kafka_rest_proxy_endpoint]
    computed: true
    why: The service derives the endpoints from the cluster's name.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/7067
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, path: .,
         before: {tier: standard, ssh_endpoint: a},
         after: {tier: Standard, ssh_endpoint: (unknown)}, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, path: ., before: {tier: standard, ssh_endpoint: a}, after: {tier: Premium, ssh_endpoint: (unknown)}, is: real}

  - id: azurerm.hdinsight.unset-encryption
    types: [azurerm_hdinsight_*_cluster]
    paths: [encryption_in_transit_enabled]
    default: false
    why: Encryption in transit is off unless it is asked for.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/hdinsight_kafka_cluster_resource.go
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: false, after: null, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: true, after: null, is: real}

  - id: azurerm.hdinsight.unset-minimum
    types: [azurerm_hdinsight_*_cluster]
    paths: [roles.worker_node.min_instance_count]
    legacy: azurerm before 3.0
    default: 0
    why: The provider stores 0 for a minimum that is not set.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/4485
    examples:
      - {type: azurerm_hdinsight_kafka_cluster, before: 0, after: null, is: spurious}
      - {type: azurerm_hdinsight_kafka_cluster, before: 2, after: null, is: real}

  - id: azurerm.hdinsight.isolation-off
    types: [azurerm_hdinsight_*_cluster]
    paths: [compute_isolation]
    default: {block: {compute_isolation_enabled: false}}
    why: A switched-off isolation block isolates nothing.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/hdinsight_spark_cluster_resource.go
    examples:
      - {type: azurerm_hdinsight_spark_cluster, before: [{compute_isolation_enabled: false}], after: [], is: spurious}
      - {type: azurerm_hdinsight_spark_cluster, before: [{compute_isolation_enabled: true}], after: [], is: real}
