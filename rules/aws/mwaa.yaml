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

  - id: aws.mwaa.assigned-values
    types: [aws_mwaa_environment]
    paths: [database_vpc_endpoint_service, last_updated, service_role_arn, status, webserver_url, webserver_vpc_endpoint_service]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/mwaa/func.resourceEnvironment.goindex
    examples:
      - {path: ., before: {database_vpc_endpoint_service: a, region: ''}, after: {database_vpc_endpoint_service: (unknown), region: null}, is: spurious}
      - {path: ., before: {database_vpc_endpoint_service: a}, after: {database_vpc_endpoint_service: (unknown)}, is: real}
