resources:
  aws_emr_cluster: {class: stateful, protection: {termination_protection: true}}
  aws_emr_managed_scaling_policy: {class: disposable}
  aws_emr_studio_session_mapping: {class: disposable}
  aws_emr_security_configuration: {class: disposable, unique: [name, region]}
  aws_emrcontainers_job_template: {class: disposable}

rules:
  - id: aws.emr.log-scheme
    types: [aws_emr_cluster]
    paths: [log_uri]
    rewrite: [{from: '^s3n://', to: 's3://'}]
    why: EMR reports an s3:// location as s3n://.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/cluster.go
    examples:
      - {before: 's3n://logs/emr/', after: 's3://logs/emr/', is: spurious}
      - {before: 's3n://logs/emr/', after: 's3://logs/EMR/', is: real}

  - id: aws.emr.json
    types: [aws_emr_cluster, aws_emr_instance_group, aws_emr_security_configuration]
    paths: [configurations_json, additional_info, core_instance_group.autoscaling_policy, autoscaling_policy, configuration]
    document: json
    why: The value is JSON, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/cluster.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/instance_group.go
    examples:
      - {before: '[{"Classification":"spark","Properties":{"a":"1"}}]', after: '[{"Properties": {"a": "1"}, "Classification": "spark"}]', is: spurious}
      - {before: '[{"Classification":"spark","Properties":{"a":"1"}}]', after: '[{"Properties": {"a": "1"}, "Classification": "hive"}]', is: real}

  - id: aws.emr.application-case
    types: [aws_emr_cluster]
    paths: [applications]
    case: true
    unordered: true
    why: EMR matches application names in any letter case.
    fix: Spell the names as EMR reports them.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/emr_cluster.html.markdown
    examples:
      - {before: [Hadoop, Spark], after: [spark, hadoop], is: spurious}
      - {before: [Hadoop, Spark], after: [spark, hive], is: real}

  - id: aws.emr.allocation-strategy
    types: [aws_emr_cluster, aws_emr_instance_fleet]
    paths: [core_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
            core_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy,
            master_instance_fleet.launch_specifications.spot_specification.allocation_strategy,
            master_instance_fleet.launch_specifications.on_demand_specification.allocation_strategy,
            launch_specifications.spot_specification.allocation_strategy, launch_specifications.on_demand_specification.allocation_strategy]
    rewrite: [{from: _, to: '-'}]
    case: true
    why: EMR reports the strategy in upper case with underscores.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/cluster.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md?plain=1#L411
    examples:
      - {before: CAPACITY_OPTIMIZED, after: capacity-optimized, is: spurious}
      - {before: CAPACITY_OPTIMIZED, after: price-capacity-optimized, is: real}

  - id: aws.emr.cluster-busy
    types: [aws_emr_cluster]
    paths: [cluster_state]
    alias: [[WAITING, RUNNING]]
    why: The cluster moves between the two states as steps come and go.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/cluster.go
    examples:
      - {before: WAITING, after: RUNNING, in: drift, is: spurious}
      - {before: WAITING, after: TERMINATING, in: drift, is: real}

  - id: aws.emr.serverless-type-case
    types: [aws_emrserverless_application]
    paths: [type]
    case: true
    why: The service capitalises the application type.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emrserverless/application.go
    examples:
      - {before: Spark, after: spark, is: spurious}
      - {before: Spark, after: hive, is: real}

  - id: aws.emr.no-configurations
    types: [aws_emr_cluster, aws_emr_instance_group]
    paths: [configurations_json]
    alias: [['[]', 'null', '']]
    why: An empty list and a JSON null both configure nothing.
    fix: Leave configurations_json out.
    source: https://github.com/terraform-aws-modules/terraform-aws-emr/issues/28
    examples:
      - {before: '[]', after: 'null', is: spurious}
      - {before: '[{"Classification":"spark"}]', after: 'null', is: real}

  - id: aws.emr.volume-zero
    types: [aws_emr_cluster, aws_emr_instance_group, aws_emr_instance_fleet]
    paths: ['**.ebs_config.iops', '**.ebs_config.throughput']
    default: 0
    why: The provider stores 0 where the number is not set.
    source: https://github.com/cloudposse/terraform-aws-emr-cluster/issues/15
    examples:
      - {before: 0, after: null, path: core_instance_group.ebs_config.iops, is: spurious}
      - {before: 3000, after: null, path: core_instance_group.ebs_config.iops, is: real}

  - id: aws.emr.security-group-order
    types: [aws_emr_cluster]
    paths: [ec2_attributes.additional_master_security_groups, ec2_attributes.additional_slave_security_groups]
    document: {separator: ','}
    unordered: true
    why: The string lists security groups, whose order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/4451
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/emr/cluster.go
    examples:
      - {before: 'sg-1,sg-2', after: 'sg-2, sg-1', is: spurious}
      - {before: 'sg-1,sg-2', after: 'sg-2,sg-3', is: real}
