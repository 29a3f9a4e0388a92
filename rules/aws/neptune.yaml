resources:
  aws_neptune_cluster: {class: stateful, unique: [cluster_identifier, region], protection: {deletion_protection: true}}
  aws_neptune_global_cluster: {class: stateful, protection: {deletion_protection: true}}
  aws_neptunegraph_graph: {class: stateful, protection: {deletion_protection: true}}
  aws_neptune_cluster_snapshot: {class: stateful}
  aws_neptune_cluster_instance: {unique: [identifier, region]}
  aws_neptune_cluster_parameter_group: {class: disposable, unique: [name, region], held_by: [aws_neptune_cluster]}
  aws_neptune_subnet_group: {class: disposable, unique: [name, region], held_by: [aws_neptune_cluster]}
  aws_neptune_parameter_group: {class: disposable, unique: [name, region], held_by: [aws_neptune_cluster_instance]}
  aws_neptune_event_subscription: {class: disposable}

rules:
  - id: aws.neptune.name-case
    types: [aws_neptune_cluster, aws_neptune_cluster_instance]
    paths: [preferred_maintenance_window, neptune_subnet_group_name, neptune_parameter_group_name, neptune_cluster_parameter_group_name]
    case: true
    why: Neptune stores windows and group names in lower case.
    fix: Write the value in lower case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/neptune/cluster.go
    examples:
      - {before: 'sun:04:00-sun:05:00', after: 'Sun:04:00-Sun:05:00', is: spurious}
      - {before: 'sun:04:00-sun:05:00', after: 'Sun:04:00-Sun:06:00', is: real}
