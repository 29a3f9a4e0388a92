resources:
  aws_sagemaker_domain: {class: stateful}
  aws_sagemaker_user_profile: {class: stateful}
  aws_sagemaker_space: {class: stateful}
  aws_sagemaker_feature_group: {class: stateful}
  aws_sagemaker_model_package_group: {class: stateful}
  aws_sagemaker_mlflow_tracking_server: {class: stateful}
  aws_sagemaker_mlflow_app: {class: stateful}
  aws_sagemaker_image: {class: stateful}
  aws_sagemaker_notebook_instance: {class: stateful, unique: [name, region]}
  aws_sagemaker_endpoint: {unique: [name, region]}
  aws_sagemaker_model: {class: disposable, unique: [name, region]}
  aws_sagemaker_endpoint_configuration: {class: disposable, unique: [name, region]}
  aws_sagemaker_app: {class: disposable}
  aws_sagemaker_app_image_config: {class: disposable}
  aws_sagemaker_image_version: {class: disposable}
  aws_sagemaker_model_package_group_policy: {class: disposable}
  aws_sagemaker_monitoring_schedule: {class: disposable}
  aws_sagemaker_data_quality_job_definition: {class: disposable}
  aws_sagemaker_notebook_instance_lifecycle_configuration: {class: disposable}
  aws_sagemaker_studio_lifecycle_config: {class: disposable}

rules:
  - id: aws.sagemaker.rstudio-off
    types: [aws_sagemaker_domain]
    paths: [default_user_settings.r_studio_server_pro_app_settings]
    # Not for a user profile, where the block overrides the domain's setting.
    disabled: {access_status: DISABLED}
    why: SageMaker reports RStudio that is not in use as a disabled block.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/35382
    examples:
      - {before: [{access_status: DISABLED}], after: [], is: spurious}
      - {before: [{access_status: ENABLED}], after: [], is: real}
      - {type: aws_sagemaker_user_profile, path: user_settings.r_studio_server_pro_app_settings, before: [], after: [{access_status: DISABLED}], is: real}

  - id: aws.sagemaker.rstudio-group-while-off
    types: [aws_sagemaker_domain, aws_sagemaker_user_profile]
    paths: [default_user_settings.r_studio_server_pro_app_settings.user_group, user_settings.r_studio_server_pro_app_settings.user_group]
    when: {access_status: DISABLED}
    inert: true
    why: SageMaker keeps no user group while RStudio is disabled.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/35382
    examples:
      - {before: [{access_status: DISABLED}], after: [{access_status: DISABLED, user_group: R_STUDIO_USER}],
         path: default_user_settings.r_studio_server_pro_app_settings, is: spurious}
      - {before: [{access_status: ENABLED}], after: [{access_status: ENABLED, user_group: R_STUDIO_ADMIN}],
         path: default_user_settings.r_studio_server_pro_app_settings, is: real}

  - id: aws.sagemaker.json
    types: [aws_sagemaker_model_card, aws_sagemaker_pipeline, aws_sagemaker_flow_definition]
    paths: [content, pipeline_definition, human_loop_activation_config.human_loop_activation_conditions_config.human_loop_activation_conditions]
    document: json
    why: The value is JSON, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sagemaker/flow_definition.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sagemaker/pipeline.go
    examples:
      - {before: '{"a":["x","z"]}', after: '{ "a": ["x", "z"] }', is: spurious}
      - {before: '{"a":["x","z"]}', after: '{ "a": ["z", "x"] }', is: real}

  - id: aws.sagemaker.mlflow-version
    types: [aws_sagemaker_mlflow_tracking_server]
    paths: [mlflow_version]
    matches: '\d+\.\d+(\.\d+)?'
    shorthand: version
    why: SageMaker reports the patch release of the configured version.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/sagemaker/func.normalizeMlflowVersion.goindex
    examples:
      - {before: 2.16.2, after: '2.16', is: spurious}
      - {before: 2.16.2, after: '2.1', is: real}
