resources:
  aws_codeartifact_domain: {class: stateful, unique: [domain, region]}
  aws_codeartifact_repository: {class: stateful, unique: [repository, domain, region]}
  aws_codeartifact_domain_permissions_policy: {class: disposable}
  aws_codeartifact_repository_permissions_policy: {class: disposable}

rules:
  - id: aws.codeartifact.domain-size
    types: [aws_codeartifact_domain]
    paths: [asset_size_bytes]
    volatile: true
    why: The size follows the packages that clients publish.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codeartifact/domain.go
    examples:
      - {before: '1024', after: '4096', is: spurious}
      - {before: key-a, after: key-b, path: encryption_key, is: real}

  - id: aws.codeartifact.repository-count
    types: [aws_codeartifact_domain]
    paths: [repository_count]
    volatile: true
    why: The count follows the repositories, which are resources of their own.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codeartifact/domain.go
    examples:
      - {before: 1, after: 2, is: spurious}
      - {in: plan, before: 1, after: 2, is: real}

  - id: aws.codeartifact.read-only-followers
    types: [aws_codeartifact_repository, aws_codeartifact_domain, aws_codeartifact_domain_permissions_policy, aws_codeartifact_repository_permissions_policy]
    paths: [asset_size_bytes, owner, repository_count, s3_bucket_arn, resource_arn, administrator_account]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codeartifact/repository.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codeartifact/domain.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codeartifact/domain_permissions_policy.go
    examples:
      - {path: ., before: {administrator_account: a, description: ""}, after: {administrator_account: (unknown), description: null}, is: spurious}
      - {path: ., before: {administrator_account: a}, after: {administrator_account: (unknown)}, is: real}
