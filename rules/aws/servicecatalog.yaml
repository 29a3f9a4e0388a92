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
