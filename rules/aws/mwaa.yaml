resources:
  aws_mwaa_environment: {class: stateful, unique: [name, region], secret: [airflow_configuration_options]}

rules:
  - id: aws.mwaa.last-update
    types: [aws_mwaa_environment]
    paths: [last_updated.created_at]
    volatile: true
    why: The service stamps each update, including its own maintenance.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/mwaa/environment.go
    examples:
      - {before: '2024-03-04 10:05:00 +0000 UTC', after: '2024-03-11 03:30:00 +0000 UTC', is: spurious}
      - {before: SUCCESS, after: FAILED, path: last_updated.status, is: real}
