resources:
  aws_transfer_server: {class: stateful, secret: [host_key]}
  aws_transfer_user: {unique: [user_name, server_id, region]}
  aws_transfer_access: {class: disposable}
  aws_transfer_ssh_key: {class: disposable}
  aws_transfer_tag: {class: disposable}
  aws_transfer_workflow: {class: disposable}

rules:
  - id: aws.transfer.key-comment
    types: [aws_transfer_ssh_key]
    paths: [body]
    rewrite: [{from: '^\s*((?:ssh|ecdsa)-\S+ [A-Za-z0-9+/=]+)(?: [^\n]*)?\s*$', to: '\1'}]
    why: The service drops a key's comment and final newline.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/transfer/ssh_key.go
    examples:
      - {before: ssh-rsa AAAAB3Nz, after: "ssh-rsa AAAAB3Nz ops@example.com\n", is: spurious}
      - {before: ssh-rsa AAAAB3Nz, after: "ssh-rsa AAAAB3NZ ops@example.com\n", is: real}
