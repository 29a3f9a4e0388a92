resources:
  aws_codebuild_project: {unique: [name, region]}
  aws_codebuild_report_group: {class: stateful}
  aws_codebuild_resource_policy: {class: disposable}
  aws_codebuild_webhook: {class: disposable, secret: [secret, payload_url]}
  aws_codebuild_source_credential: {class: disposable, secret: [token]}

rules:
  - id: aws.codebuild.cache-off
    types: [aws_codebuild_project]
    paths: [cache]
    disabled: {type: NO_CACHE}
    why: CodeBuild reports no cache as a block.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{type: NO_CACHE, modes: []}], after: [], is: spurious}
      - {before: [{type: LOCAL, modes: [LOCAL_SOURCE_CACHE]}], after: [], is: real}

  - id: aws.codebuild.s3-logs-off
    types: [aws_codebuild_project]
    paths: [logs_config.s3_logs]
    disabled: {status: DISABLED}
    why: Logs go to S3 only when asked for.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{cloudwatch_logs: [{group_name: ci}], s3_logs: [{status: DISABLED}]}], after: [{cloudwatch_logs: [{group_name: ci}]}],
         path: logs_config, is: spurious}
      - {before: [{status: ENABLED, location: logs/build}], after: [], is: real}

  - id: aws.codebuild.cloudwatch-logs-default
    types: [aws_codebuild_project]
    paths: [logs_config.cloudwatch_logs]
    default: {block: {status: ENABLED}}
    why: Logs go to CloudWatch unless that is switched off.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{cloudwatch_logs: [{status: ENABLED}], s3_logs: [{status: ENABLED}]}], after: [{s3_logs: [{status: ENABLED}]}],
         path: logs_config, is: spurious}
      - {before: [{status: DISABLED, group_name: ''}], after: [], is: real}

  - id: aws.codebuild.artifact-none
    types: [aws_codebuild_project]
    paths: [artifacts.packaging, artifacts.namespace_type]
    default: {values: ['', NONE]}
    why: CodeBuild reports NONE where nothing is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: NONE, after: null, is: spurious}
      - {before: ZIP, after: null, is: real}

  - id: aws.codebuild.artifact-name
    types: [aws_codebuild_project]
    paths: [artifacts.name]
    when: {type: CODEPIPELINE}
    inert: true
    why: CodePipeline names the artifacts, and CodeBuild reports the project's name.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{type: CODEPIPELINE, name: site}], after: [{type: CODEPIPELINE}], path: artifacts, is: spurious}
      - {before: [{type: S3, name: site.zip}], after: [{type: S3}], path: artifacts, is: real}

  - id: aws.codebuild.lambda-timeouts
    types: [aws_codebuild_project]
    paths: [build_timeout, queued_timeout]
    when: {environment.type: [ARM_LAMBDA_CONTAINER, LINUX_LAMBDA_CONTAINER]}
    inert: true
    why: Builds on Lambda have fixed timeouts.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: 15, after: 60, with: {environment: [{type: LINUX_LAMBDA_CONTAINER}]}, is: spurious}
      - {before: 15, after: 60, with: {environment: [{type: LINUX_CONTAINER}]}, is: real}

  - id: aws.codebuild.source-off-by-default
    types: [aws_codebuild_project]
    paths: [source.insecure_ssl, source.report_build_status, secondary_sources.insecure_ssl, secondary_sources.report_build_status,
            artifacts.encryption_disabled, artifacts.override_artifact_name, secondary_artifacts.encryption_disabled,
            secondary_artifacts.override_artifact_name]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.codebuild.source-zero
    types: [aws_codebuild_project]
    paths: [source.git_clone_depth, secondary_sources.git_clone_depth, concurrent_build_limit]
    default: 0
    why: The provider stores 0 where the number is not set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 1, after: null, is: real}

  - id: aws.codebuild.submodules-off
    types: [aws_codebuild_project]
    paths: [source.git_submodules_config, secondary_sources.git_submodules_config]
    disabled: {fetch_submodules: false}
    why: Submodules are fetched only when asked for.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{fetch_submodules: false}], after: [], is: spurious}
      - {before: [{fetch_submodules: true}], after: [], is: real}

  - id: aws.codebuild.variable-type-default
    types: [aws_codebuild_project]
    paths: [environment.environment_variable.type]
    default: PLAINTEXT
    why: A variable is plain text unless another type is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: PLAINTEXT, after: null, is: spurious}
      - {before: PARAMETER_STORE, after: null, is: real}

  - id: aws.codebuild.source-order
    types: [aws_codebuild_project]
    paths: [secondary_sources, secondary_artifacts, secondary_source_version]
    unordered: true
    why: Secondary sources and artifacts are sets.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{source_identifier: a, location: x}, {source_identifier: b, location: z}],
         after: [{source_identifier: b, location: z}, {source_identifier: a, location: x}],
         is: spurious}
      - {before: [{source_identifier: a, location: x}, {source_identifier: b, location: z}],
         after: [{source_identifier: b, location: x}, {source_identifier: a, location: z}],
         is: real}

  - id: aws.codebuild.logs-default
    types: [aws_codebuild_project]
    paths: [logs_config]
    default: {block: {cloudwatch_logs: {status: ENABLED}, s3_logs: {status: DISABLED, encryption_disabled: false}}}
    why: CodeBuild reports its default logging when none is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codebuild/project.go
    examples:
      - {before: [{cloudwatch_logs: [{status: ENABLED}], s3_logs: [{status: DISABLED, encryption_disabled: false}]}], after: [], is: spurious}
      - {before: [{cloudwatch_logs: [{status: DISABLED}], s3_logs: [{status: DISABLED, encryption_disabled: false}]}], after: [], is: real}
