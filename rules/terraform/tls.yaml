resources:
  # A private key keeps the default class: whatever trusts it stops working.
  tls_private_key: {secret: [private_key_pem, private_key_pem_pkcs8, private_key_openssh]}
  # Certificates are renewed by replacement.
  tls_cert_request: {class: disposable, secret: [private_key_pem]}
  tls_self_signed_cert: {class: disposable, secret: [private_key_pem]}
  tls_locally_signed_cert: {class: disposable, secret: [ca_private_key_pem]}

rules:
  - id: terraform.tls.unset-switches
    types: [tls_self_signed_cert, tls_locally_signed_cert]
    paths: [is_ca_certificate, set_subject_key_id, set_authority_key_id]
    default: false
    why: Provider 4 stores these switches as off where older ones left them out.
    fix: Apply once.
    source: https://github.com/hashicorp/terraform-provider-tls/blob/d72d90e1b4/internal/provider/resource_self_signed_cert.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: null, is: real}

  - id: terraform.tls.path-length
    types: [tls_self_signed_cert, tls_locally_signed_cert]
    paths: [max_path_length]
    default: -1
    why: A path length of -1 sets no limit, and one release wrote it into existing certificates.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-tls/blob/d72d90e1b4/CHANGELOG.md
    examples:
      - {before: null, after: -1, is: spurious}
      - {before: null, after: 0, is: real}
