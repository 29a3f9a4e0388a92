resources:
  aws_docdb_cluster: {class: stateful, unique: [cluster_identifier, region], protection: {deletion_protection: true}}
  aws_docdb_global_cluster: {class: stateful, protection: {deletion_protection: true}}
  aws_docdb_cluster_snapshot: {class: stateful}
  aws_docdbelastic_cluster: {class: stateful}
  aws_docdb_cluster_instance: {unique: [identifier, region]}
  aws_docdb_cluster_parameter_group: {class: disposable, unique: [name, region], held_by: [aws_docdb_cluster]}
  aws_docdb_subnet_group: {class: disposable, unique: [name, region], held_by: [aws_docdb_cluster]}
  aws_docdb_event_subscription: {class: disposable}

rules:
  - id: aws.docdb.name-case
    types: [aws_docdb_cluster, aws_docdb_cluster_instance, aws_docdbelastic_cluster]
    paths: [preferred_maintenance_window, db_subnet_group_name, db_cluster_parameter_group_name]
    case: true
    why: DocumentDB stores windows and group names in lower case.
    fix: Write the value in lower case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/docdb/cluster.go
    examples:
      - {before: 'sun:04:00-sun:05:00', after: 'Sun:04:00-Sun:05:00', is: spurious}
      - {before: 'sun:04:00-sun:05:00', after: 'Sat:04:00-Sat:05:00', is: real}

  - id: aws.docdb.storage-type-default
    types: [aws_docdb_cluster, aws_neptune_cluster]
    paths: [storage_type]
    default: {values: ['', standard]}
    why: The service reports a storage type only when it is not the standard one.
    fix: Leave storage_type out.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/docdb/cluster.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/neptune/cluster.go
    examples:
      - {before: '', after: standard, is: spurious}
      - {before: iopt1, after: standard, is: real}
