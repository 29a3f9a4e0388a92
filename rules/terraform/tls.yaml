# Certificates are renewed by replacement. A private key keeps the default class: whatever trusts it stops working.
resources:
  tls_private_key: {secret: [private_key_pem, private_key_pem_pkcs8, private_key_openssh]}
  tls_cert_request: {class: disposable, secret: [private_key_pem]}
  tls_locally_signed_cert: {class: disposable, secret: [ca_private_key_pem]}
  tls_self_signed_cert: {class: disposable, secret: [private_key_pem]}
