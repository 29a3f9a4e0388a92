resources:
  aws_cloudwatch_metric_alarm: {class: disposable, unique: [alarm_name, region]}
  aws_cloudwatch_composite_alarm: {class: disposable, unique: [alarm_name, region]}
  aws_cloudwatch_dashboard: {class: disposable, unique: [dashboard_name]}
  aws_cloudwatch_alarm_mute_rule: {class: disposable}
  aws_cloudwatch_contributor_insight_rule: {class: disposable}
  aws_cloudwatch_contributor_managed_insight_rule: {class: disposable}
  aws_cloudwatch_query_definition: {class: disposable}
  aws_oam_sink_policy: {class: disposable}
  aws_synthetics_group_association: {class: disposable}
  aws_xray_sampling_rule: {class: disposable}
  aws_xray_resource_policy: {class: disposable}
  aws_xray_indexing_rule: {class: disposable}
  aws_synthetics_canary: {unique: [name, region]}

rules:
  - id: aws.cloudwatch.dashboard-json
    types: [aws_cloudwatch_dashboard, aws_cloudwatch_contributor_insight_rule]
    paths: [dashboard_body, rule_definition]
    document: json
    why: CloudWatch returns the document as compact JSON.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudwatch/dashboard.go
      - https://github.com/hashicorp/terraform-provider-aws/issues/5729
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/cloudwatch/method.contributorInsightRuleResource.Schema.goindex
    examples:
      - {before: '{"widgets":[{"x":0,"y":6}]}', after: '{"widgets": [{"y": 6, "x": 0}]}', is: spurious}
      - {before: '{"metrics":[["AWS/EC2","CPU"],[".","Disk"]]}', after: '{"metrics":[[".","Disk"],["AWS/EC2","CPU"]]}', is: real}

  - id: aws.cloudwatch.query-order
    types: [aws_cloudwatch_metric_alarm]
    paths: [metric_query]
    unordered: {key: [id]}
    why: Queries are a set, identified by id.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudwatch/metric_alarm.go
    examples:
      - {before: [{id: a, label: x}, {id: b, label: z}], after: [{id: b, label: z}, {id: a, label: x}], is: spurious}
      - {before: [{id: a, label: x}, {id: b, label: z}], after: [{id: b, label: x}, {id: a, label: z}], is: real}

  - id: aws.cloudwatch.alarm-zero
    types: [aws_cloudwatch_metric_alarm]
    paths: [metric_query.period, period, datapoints_to_alarm]
    default: 0
    why: The provider stores 0 where the number is not set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/34527
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudwatch/metric_alarm.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 60, after: null, is: real}

  - id: aws.cloudwatch.return-data-default
    types: [aws_cloudwatch_metric_alarm]
    paths: [metric_query.return_data]
    default: false
    why: A query's data is not returned unless asked for.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/cloudwatch/metric_alarm.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.cloudwatch.missing-data-default
    types: [aws_cloudwatch_metric_alarm]
    paths: [treat_missing_data]
    default: {values: ['', missing]}
    why: CloudWatch reports nothing for the default treatment of missing data.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/8ed5795968/CHANGELOG.md?plain=1#L610
    examples:
      - {before: '', after: missing, is: spurious}
      - {before: breaching, after: missing, is: real}

  - id: aws.cloudwatch.canary-location-scheme
    types: [aws_synthetics_canary]
    paths: [artifact_s3_location]
    rewrite: [{from: '^s3://', to: ''}]
    why: The service reports the location without its scheme.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/synthetics/canary.go
    examples:
      - {before: artifacts/web, after: 's3://artifacts/web', is: spurious}
      - {before: artifacts/web, after: 's3://artifacts/Web', is: real}

  - id: aws.cloudwatch.canary-run-once
    types: [aws_synthetics_canary]
    paths: [schedule.expression]
    alias: [[rate(0 hour), rate(0 minute), rate(0 minutes)]]
    why: Each spelling runs the canary once.
    fix: Write rate(0 hour).
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/synthetics/canary.go
    examples:
      - {before: rate(0 hour), after: rate(0 minutes), is: spurious}
      - {before: rate(1 hour), after: rate(1 minute), is: real}
