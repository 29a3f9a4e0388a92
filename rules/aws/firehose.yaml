resources:
  aws_kinesis_firehose_delivery_stream: {unique: [name, region], secret: [splunk_configuration.hec_token, http_endpoint_configuration.access_key]}

rules:
  - id: aws.firehose.feature-off
    types: [aws_kinesis_firehose_delivery_stream]
    paths: [server_side_encryption, '**.cloudwatch_logging_options', '**.processing_configuration', '**.data_format_conversion_configuration',
            '**.dynamic_partitioning_configuration', '**.secrets_manager_configuration', '**.snowflake_role_configuration']
    disabled: {enabled: false}
    why: A block that is switched off and no block describe the same stream.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/firehose/delivery_stream.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/v2.70.0/CHANGELOG.md
    examples:
      - {before: [{enabled: false, processors: []}], after: [], path: extended_s3_configuration.processing_configuration, is: spurious}
      - {before: [{enabled: true, processors: []}], after: [], path: extended_s3_configuration.processing_configuration, is: real}

  - id: aws.firehose.parameter-order
    types: [aws_kinesis_firehose_delivery_stream]
    paths: ['**.processors.parameters']
    unordered: {key: [parameter_name]}
    why: Firehose lists a processor's parameters in an order of its own.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md
    examples:
      - {before: [{parameter_name: A}, {parameter_name: B}], after: [{parameter_name: B}, {parameter_name: A}],
         path: extended_s3_configuration.processing_configuration.processors.parameters, is: spurious}
      - {before: [{type: Lambda}, {type: Decompression}], after: [{type: Decompression}, {type: Lambda}],
         path: extended_s3_configuration.processing_configuration.processors, is: real}

  - id: aws.firehose.retries-default
    types: [aws_kinesis_firehose_delivery_stream]
    paths: ['**.processors.parameters']
    disabled: {parameter_name: NumberOfRetries, parameter_value: '3'}
    why: The provider drops a parameter that has its default value from the state.
    fix: Leave the parameter out.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
    examples:
      - {before: [], after: [{parameter_name: NumberOfRetries, parameter_value: '3'}],
         path: extended_s3_configuration.processing_configuration.processors.parameters, is: spurious}
      - {before: [], after: [{parameter_name: NumberOfRetries, parameter_value: '1'}],
         path: extended_s3_configuration.processing_configuration.processors.parameters, is: real}

  - id: aws.firehose.interval-default
    types: [aws_kinesis_firehose_delivery_stream]
    paths: ['**.processors.parameters']
    disabled: {parameter_name: BufferIntervalInSeconds, parameter_value: '60'}
    why: The provider drops a parameter that has its default value from the state.
    fix: Leave the parameter out where Firehose allows it.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
      - https://github.com/hashicorp/terraform-provider-aws/pull/26964
    examples:
      - {before: [], after: [{parameter_name: BufferIntervalInSeconds, parameter_value: '60'}],
         path: extended_s3_configuration.processing_configuration.processors.parameters, is: spurious}
      - {before: [], after: [{parameter_name: BufferIntervalInSeconds, parameter_value: '600'}],
         path: extended_s3_configuration.processing_configuration.processors.parameters, is: real}

  - id: aws.firehose.buffer-default
    types: [aws_kinesis_firehose_delivery_stream]
    paths: [extended_s3_configuration.processing_configuration.processors.parameters, redshift_configuration.processing_configuration.processors.parameters,
            elasticsearch_configuration.processing_configuration.processors.parameters,
            opensearch_configuration.processing_configuration.processors.parameters,
            opensearchserverless_configuration.processing_configuration.processors.parameters,
            http_endpoint_configuration.processing_configuration.processors.parameters]
    disabled: {parameter_name: BufferSizeInMBs, parameter_value: '1'}
    why: A Lambda processor buffers 1 MB unless told otherwise.
    fix: Upgrade the provider and leave the parameter out.
    source: https://github.com/hashicorp/terraform-provider-aws/pull/35137
    examples:
      - {before: [{parameter_name: BufferSizeInMBs, parameter_value: '1'}], after: [], is: spurious}
      - {before: [{parameter_name: BufferSizeInMBs, parameter_value: '2'}], after: [], is: real}
      - {before: [], after: [{parameter_name: BufferSizeInMBs, parameter_value: '1'}],
         path: splunk_configuration.processing_configuration.processors.parameters, is: real}

  - id: aws.firehose.request-default
    types: [aws_kinesis_firehose_delivery_stream]
    paths: [http_endpoint_configuration.request_configuration]
    default: {block: {content_encoding: NONE}}
    why: Firehose reports unencoded requests when nothing is configured.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/firehose/delivery_stream.go
    examples:
      - {before: [{content_encoding: NONE, common_attributes: []}], after: [], is: spurious}
      - {before: [{content_encoding: GZIP, common_attributes: []}], after: [], is: real}

  - id: aws.firehose.time-zone-default
    types: [aws_kinesis_firehose_delivery_stream]
    paths: [extended_s3_configuration.custom_time_zone]
    default: {values: ['', UTC]}
    why: Prefixes use UTC unless another zone is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/firehose/delivery_stream.go
    examples:
      - {before: '', after: UTC, is: spurious}
      - {before: Europe/London, after: UTC, is: real}

  - id: aws.firehose.destination-case
    types: [aws_kinesis_firehose_delivery_stream]
    paths: [destination]
    case: true
    why: The provider stores the destination in lower case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/firehose/delivery_stream.go
    examples:
      - {before: extended_s3, after: Extended_S3, is: spurious}
      - {before: s3, after: Extended_S3, is: real}
