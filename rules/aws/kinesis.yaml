resources:
  aws_kinesis_stream: {class: stateful, unique: [name, region]}
  aws_kinesis_video_stream: {class: stateful, unique: [name, region]}
  aws_kinesisanalyticsv2_application: {class: stateful, unique: [name, region]}
  aws_kinesis_analytics_application: {class: stateful, unique: [name, region]}
  aws_kinesisanalyticsv2_application_snapshot: {class: stateful}
  aws_kinesis_resource_policy: {class: disposable}
  aws_kinesis_stream_consumer: {class: disposable, unique: [name, stream_arn, region]}

rules:
  - id: aws.kinesis.encryption-type
    types: [aws_kinesis_stream]
    paths: [encryption_type]
    case: true
    default: {values: ['', NONE]}
    why: The type ignores letter case, and some regions report none at all.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kinesis/stream.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/v2.70.0/CHANGELOG.md
    examples:
      - {before: '', after: NONE, is: spurious}
      - {before: KMS, after: kms, is: spurious}
      - {before: KMS, after: NONE, is: real}

  - id: aws.kinesis.mode-default
    types: [aws_kinesis_stream]
    paths: [stream_mode_details]
    default: {block: {stream_mode: PROVISIONED}}
    why: A stream is provisioned unless another mode is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kinesis/stream.go
    examples:
      - {before: [{stream_mode: PROVISIONED}], after: [], is: spurious}
      - {before: [{stream_mode: ON_DEMAND}], after: [], is: real}

  - id: aws.kinesis.on-demand-shards
    types: [aws_kinesis_stream]
    paths: [shard_count]
    when: {stream_mode_details.stream_mode: ON_DEMAND}
    inert: true
    why: Kinesis chooses the shards of an on-demand stream.
    fix: Leave shard_count out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/kinesis/stream.go
    examples:
      - {before: 4, after: null, with: {stream_mode_details: [{stream_mode: ON_DEMAND}]}, is: spurious}
      - {before: 4, after: 2, with: {stream_mode_details: [{stream_mode: PROVISIONED}]}, is: real}
      - {before: 4, after: 2, with: {stream_mode_details: []}, is: real}
