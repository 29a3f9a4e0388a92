resources:
  aws_memorydb_cluster: {class: stateful, unique: [name, region]}
  aws_memorydb_multi_region_cluster: {class: stateful}
  aws_memorydb_snapshot: {class: stateful, unique: [name, region]}
  aws_memorydb_parameter_group: {class: disposable, unique: [name, region], held_by: [aws_memorydb_cluster]}
  aws_memorydb_subnet_group: {class: disposable, unique: [name, region], held_by: [aws_memorydb_cluster]}
  aws_memorydb_acl: {unique: [name, region], held_by: [aws_memorydb_cluster]}
  aws_memorydb_user: {unique: [user_name, region]}

rules:
  - id: aws.memorydb.window-case
    types: [aws_memorydb_cluster]
    paths: [maintenance_window]
    case: true
    why: A window names the same days in any letter case.
    fix: Write the window in lower case.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/memorydb_cluster.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/elasticache/cluster.go
    examples:
      - {before: 'sun:23:00-mon:01:30', after: 'Sun:23:00-Mon:01:30', is: spurious}
      - {before: 'sun:23:00-mon:01:30', after: 'Sun:22:00-Mon:01:30', is: real}
