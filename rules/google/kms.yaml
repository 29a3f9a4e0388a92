resources:
  google_kms_key_ring: {class: stateful, unique: [name, location, project]}
  google_kms_crypto_key: {class: stateful, unique: [name, key_ring]}
  google_kms_crypto_key_version: {class: stateful}
  google_kms_key_handle: {class: stateful}
  google_privateca_ca_pool: {class: stateful}
  google_kms_secret_ciphertext: {class: disposable, secret: [plaintext, additional_authenticated_data]}
  google_kms_key_ring_import_job: {class: disposable}
  google_privateca_certificate: {class: disposable}
  google_certificate_manager_certificate_map_entry: {class: disposable}
  google_public_ca_external_account_key: {class: disposable}
  google_privateca_certificate_authority:
    class: stateful
    unique: [certificate_authority_id, pool, location, project]
    protection: {deletion_protection: true, deletion_policy: PREVENT}
  google_certificate_manager_certificate:
    class: disposable
    unique: [name, location, project]
    held_by: [google_certificate_manager_certificate_map_entry, google_compute_target_https_proxy, google_compute_region_target_https_proxy]
  google_certificate_manager_dns_authorization: {unique: [name, location, project], held_by: [google_certificate_manager_certificate]}
  google_certificate_manager_certificate_map:
    unique: [name, project]
    held_by: [google_certificate_manager_certificate_map_entry, google_compute_target_https_proxy]
  google_secret_manager_secret: {class: stateful, unique: [secret_id, project], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_secret_manager_regional_secret:
    class: stateful
    unique: [secret_id, location, project]
    protection: {deletion_protection: true, deletion_policy: PREVENT}
  google_secret_manager_secret_version: {class: disposable, secret: [secret_data]}
  google_secret_manager_regional_secret_version: {class: disposable, secret: [secret_data]}
  google_parameter_manager_parameter: {class: stateful}
  google_parameter_manager_regional_parameter: {class: stateful}
  google_parameter_manager_parameter_version: {class: disposable, secret: [parameter_data]}
  google_parameter_manager_regional_parameter_version: {class: disposable, secret: [parameter_data]}

rules:
  - id: google.kms.key-ring-id
    types: [google_kms_crypto_key, google_kms_key_ring_import_job]
    paths: [key_ring]
    rewrite: [{from: '^projects/([^/]+)/locations/([^/]+)/keyRings/', to: '\1/\2/'}]
    why: A key ring's id has a long and a short form.
    fix: Use the id of the google_kms_key_ring.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/kms/resource_kms_crypto_key.go
    examples:
      - {before: projects/a/locations/us/keyRings/r, after: a/us/r, is: spurious}
      - {before: projects/a/locations/us/keyRings/r, after: a/eu/r, is: real}

  - id: google.kms.key-name-reserved
    types: [google_kms_crypto_key]
    hazard: {id: apply-fails, actions: [replace], unchanged: [name, key_ring]}
    why: Destroying a key destroys its versions but keeps its name, so the new key cannot be created.
    fix: Add a key with another name and keep the old one.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/kms_crypto_key.html.markdown
    examples:
      - {path: ., action: replace, before: {name: k, key_ring: r, purpose: MAC}, after: {name: k, key_ring: r, purpose: ENCRYPT_DECRYPT}, is: hazard}
      - {path: ., action: replace, before: {name: k, key_ring: r}, after: {name: k2, key_ring: r}, is: safe}

  - id: google.kms.ring-name-reserved
    types: [google_kms_key_ring]
    hazard: {id: apply-fails, actions: [replace], unchanged: [name, location, project]}
    why: Destroying a key ring only forgets it, so one of the same name cannot be created.
    fix: Avoid the replacement, or import the ring again.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/kms_key_ring.html.markdown
    examples:
      - {path: ., action: replace, before: {name: r, location: us, project: a, id: x}, after: {name: r, location: us, project: a, id: (unknown)}, is: hazard}
      - {path: ., action: replace, before: {name: r, location: us, project: a}, after: {name: r, location: eu, project: a}, is: safe}

  - id: google.kms.certificate-scope
    types: [google_certificate_manager_certificate]
    paths: [scope]
    default: {values: ["", DEFAULT]}
    why: The API leaves the scope out when it is DEFAULT.
    fix: Leave scope out, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/certificatemanager/resource_certificate_manager_certificate.go
    examples:
      - {before: "", after: DEFAULT, is: spurious}
      - {before: EDGE_CACHE, after: DEFAULT, is: real}

  - id: google.kms.publishing-off
    types: [google_privateca_ca_pool]
    paths: [publishing_options]
    default: {block: {publish_ca_cert: false, publish_crl: false}}
    why: The API drops the options when nothing is published.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: [], after: [{publish_ca_cert: false, publish_crl: false}], is: spurious}
      - {before: [], after: [{publish_ca_cert: false, publish_crl: true}], is: real}

  - id: google.kms.key-usage-off
    types: [google_privateca_*]
    paths: ['**.base_key_usage.*', '**.extended_key_usage.*']
    default: false
    why: The API leaves out a key usage that is off.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/privateca/resource_privateca_certificate_template.go
    examples:
      - {type: google_privateca_certificate_template, path: predefined_values.key_usage.base_key_usage.cert_sign, before: null, after: false, is: spurious}
      - {type: google_privateca_certificate_template, path: predefined_values.key_usage.base_key_usage.cert_sign, before: null, after: true, is: real}

  - id: google.kms.attestor-algorithm
    types: [google_binary_authorization_attestor]
    paths: [attestation_authority_note.public_keys.pkix_public_key.signature_algorithm]
    alias: [[ECDSA_P256_SHA256, EC_SIGN_P256_SHA256], [ECDSA_P384_SHA384, EC_SIGN_P384_SHA384], [ECDSA_P521_SHA512, EC_SIGN_P521_SHA512]]
    why: Cloud KMS and Binary Authorization have different names for one algorithm.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/binaryauthorization/resource_binary_authorization_attestor.go
    examples:
      - {before: ECDSA_P256_SHA256, after: EC_SIGN_P256_SHA256, is: spurious}
      - {before: ECDSA_P256_SHA256, after: EC_SIGN_P384_SHA384, is: real}
