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
