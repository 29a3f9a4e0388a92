resources:
  aws_servicecatalog_budget_resource_association: {class: disposable}
  aws_servicecatalog_constraint: {class: disposable}
  aws_servicecatalog_portfolio_share: {class: disposable}
  aws_servicecatalog_principal_portfolio_association: {class: disposable}
  aws_servicecatalog_product_portfolio_association: {class: disposable}
  aws_servicecatalog_provisioning_artifact: {class: disposable}
  aws_servicecatalog_tag_option_resource_association: {class: disposable}
  aws_resourcegroups_resource: {class: disposable}

rules:
  - id: aws.servicecatalog.constraint-json
    types: [aws_servicecatalog_constraint]
    paths: [parameters]
    document: json
    why: The parameters are JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/servicecatalog/constraint.go
    examples:
      - {before: '{"LocalRoleName":"a"}', after: '{ "LocalRoleName": "a" }', is: spurious}
      - {before: '{"LocalRoleName":"a"}', after: '{ "LocalRoleName": "b" }', is: real}

  - id: aws.servicecatalog.share-principal-arn
    types: [aws_servicecatalog_portfolio_share]
    paths: [principal_id]
    shorthand: {configured: 'arn:[^:]+:organizations::\d+:.+/([^/]+)', stored: '${1}'}
    why: The service reports an organization or unit by its id.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/servicecatalog/portfolio_share.go
    examples:
      - {before: ou-a1-b2, after: 'arn:aws:organizations::1:ou/o-x/ou-a1-b2', is: spurious}
      - {before: o-x, after: 'arn:aws:organizations::1:ou/o-x/ou-a1-b2', is: real}

  - id: aws.servicecatalog.filled-in-default
    types: [aws_servicecatalog_provisioning_artifact]
    paths: [guidance]
    default: {values: [DEFAULT], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProvisioningArtifact.goindex
    examples:
      - {before: '', after: DEFAULT, is: spurious}
      - {before: DEPRECATED, after: DEFAULT, is: real}

  - id: aws.servicecatalog.filled-in-tag-filters-1-0
    types: [aws_resourcegroups_group]
    paths: [resource_query.type]
    default: {values: [TAG_FILTERS_1_0], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/resourcegroups/func.resourceGroup.goindex
    examples:
      - {before: '', after: TAG_FILTERS_1_0, is: spurious}
      - {before: CLOUDFORMATION_STACK_1_0, after: TAG_FILTERS_1_0, is: real}

  - id: aws.servicecatalog.filled-in-en
    types: [aws_servicecatalog_constraint, aws_servicecatalog_portfolio_share, aws_servicecatalog_principal_portfolio_association, aws_servicecatalog_product,
      aws_servicecatalog_product_portfolio_association, aws_servicecatalog_provisioned_product, aws_servicecatalog_provisioning_artifact,
      aws_servicecatalog_service_action]
    paths: [accept_language]
    default: {values: [en], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceConstraint.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourcePortfolioShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourcePrincipalPortfolioAssociation.goindex
    examples:
      - {before: '', after: en, is: spurious}
      - {before: jp, after: en, is: real}

  - id: aws.servicecatalog.filled-in-iam
    types: [aws_servicecatalog_principal_portfolio_association]
    paths: [principal_type]
    default: {values: [IAM], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourcePrincipalPortfolioAssociation.goindex
    examples:
      - {before: '', after: IAM, is: spurious}
      - {before: IAM_PATTERN, after: IAM, is: real}

  - id: aws.servicecatalog.switches-filled-in
    types: [aws_servicecatalog_portfolio_share, aws_servicecatalog_product, aws_servicecatalog_provisioned_product, aws_servicecatalog_provisioning_artifact]
    paths: [share_principals, share_tag_options, wait_for_acceptance, provisioning_artifact_parameters.disable_template_validation, ignore_errors,
      retain_physical_resources, disable_template_validation]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourcePortfolioShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProduct.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProvisionedProduct.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.servicecatalog.switches-unset
    types: [aws_servicecatalog_provisioned_product]
    paths: [provisioning_parameters.use_previous_value]
    default: false
    why: The provider stores false for this switch where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProvisionedProduct.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.servicecatalog.set-members
    types: [aws_resourcegroups_group]
    paths: [configuration, configuration.parameters]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/resourcegroups/func.resourceGroup.goindex
    examples:
      - {before: [{type: a}, {type: b}], after: [{type: b}, {type: a}], is: spurious}
      - {before: [{type: a}, {type: b}], after: [{type: c}, {type: a}], is: real}

  - id: aws.servicecatalog.assigned-values
    types: [aws_servicecatalog_constraint, aws_servicecatalog_portfolio_share, aws_servicecatalog_provisioning_artifact]
    paths: [owner, status, accepted, provisioning_artifact_id]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceConstraint.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourcePortfolioShare.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProvisioningArtifact.goindex
    examples:
      - {path: ., before: {owner: a, description: ''}, after: {owner: (unknown), description: null}, is: spurious}
      - {path: ., before: {owner: a}, after: {owner: (unknown)}, is: real}

  - id: aws.servicecatalog.servicecatalog-product-assigned-values
    types: [aws_servicecatalog_product]
    paths: [has_default_path, status]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProduct.goindex
    examples:
      - {path: ., before: {status: a, description: ''}, after: {status: (unknown), description: null}, is: spurious}
      - {path: ., before: {status: a}, after: {status: (unknown)}, is: real}

  - id: aws.servicecatalog.servicecatalog-provisioned-product-assigned-values
    types: [aws_servicecatalog_provisioned_product]
    paths: [cloudwatch_dashboard_names, last_provisioning_record_id, last_record_id, last_successful_provisioning_record_id, launch_role_arn, outputs, status,
      status_message, type]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/servicecatalog/func.resourceProvisionedProduct.goindex
    examples:
      - {path: ., before: {last_provisioning_record_id: a, region: ''}, after: {last_provisioning_record_id: (unknown), region: null}, is: spurious}
      - {path: ., before: {last_provisioning_record_id: a}, after: {last_provisioning_record_id: (unknown)}, is: real}
