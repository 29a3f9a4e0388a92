resources:
  aws_appmesh_gateway_route: {class: disposable}
  aws_appmesh_mesh: {unique: [name, region]}
  aws_appmesh_route: {class: disposable}
  aws_globalaccelerator_custom_routing_endpoint_group: {class: disposable}
  aws_globalaccelerator_endpoint_group: {class: disposable}
  aws_networkmanager_attachment_routing_policy_label: {class: disposable}
  aws_networkmanager_core_network_policy_attachment: {class: disposable}
  aws_networkmanager_customer_gateway_association: {class: disposable}
  aws_networkmanager_link_association: {class: disposable}
  aws_networkmanager_prefix_list_association: {class: disposable}
  aws_networkmanager_transit_gateway_connect_peer_association: {class: disposable}
  aws_networkmanager_transit_gateway_registration: {class: disposable}
  aws_service_discovery_instance: {class: disposable}
  aws_service_discovery_service: {unique: [name, namespace_id, region]}
  aws_verifiedaccess_instance_logging_configuration: {class: disposable}
  aws_verifiedaccess_instance_trust_provider_attachment: {class: disposable}
  aws_vpclattice_access_log_subscription: {class: disposable}
  aws_vpclattice_auth_policy: {class: disposable}
  aws_vpclattice_listener_rule: {class: disposable}
  aws_vpclattice_resource_policy: {class: disposable}
  aws_vpclattice_service: {unique: [name, region]}
  aws_vpclattice_service_network: {unique: [name, region]}
  aws_vpclattice_target_group: {unique: [name, region]}
  aws_vpclattice_target_group_attachment: {class: disposable}

rules:
  - id: aws.networking.core-network-policy
    types: [aws_networkmanager_core_network, aws_networkmanager_core_network_policy_attachment]
    paths: [base_policy_document, policy_document]
    document: json
    why: The layout of the policy's JSON means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/networkmanager/core_network_policy_attachment.go
    examples:
      - {before: '{"version":"2021.12","segments":[]}', after: '{ "segments": [], "version": "2021.12" }', is: spurious}
      - {before: '{"segment-actions":[{"action":"a"},{"action":"b"}]}', after: '{"segment-actions":[{"action":"b"},{"action":"a"}]}', is: real}

  - id: aws.networking.attachment-default-options
    types: [aws_networkmanager_vpc_attachment]
    paths: [options]
    default: {block: {appliance_mode_support: false, ipv6_support: false}}
    why: Network Manager reports the switched-off options where the configuration has none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/networkmanager/vpc_attachment.go
    examples:
      - {before: [{appliance_mode_support: false, ipv6_support: false}], after: [], is: spurious}
      - {before: [{appliance_mode_support: true, ipv6_support: false}], after: [], is: real}

  - id: aws.networking.lattice-identifiers
    types: [aws_vpclattice_service_network_service_association, aws_vpclattice_service_network_vpc_association, aws_vpclattice_access_log_subscription,
      aws_vpclattice_listener, aws_vpclattice_listener_rule]
    paths: [service_network_identifier, service_identifier, resource_identifier, listener_identifier]
    rewrite: [{from: '^arn:[^:]+:vpc-lattice:.+/((?:sn|svc|listener)-[0-9a-z]+)$', to: '\1'}]
    why: VPC Lattice accepts an ARN and returns the id at its end.
    fix: Use the id.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/vpclattice/service_network_service_association.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/CHANGELOG.md?plain=1#L1639
    examples:
      - {before: sn-0a, after: "arn:aws:vpc-lattice:eu-west-1:1:servicenetwork/sn-0a", is: spurious}
      - {before: sn-0a, after: "arn:aws:vpc-lattice:eu-west-1:1:servicenetwork/sn-0b", is: real}

  - id: aws.networking.lattice-protocol-case
    types: [aws_vpclattice_target_group]
    paths: [config.protocol_version, config.health_check.protocol_version]
    case: true
    why: The protocol version is stored in upper case.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/vpclattice/target_group.go
    examples:
      - {before: HTTP1, after: http1, is: spurious}
      - {before: HTTP1, after: http2, is: real}

  - id: aws.networking.accelerator-logs-off
    types: [aws_globalaccelerator_accelerator, aws_globalaccelerator_custom_routing_accelerator]
    paths: [attributes]
    disabled: {flow_logs_enabled: [false, null]}
    why: The attributes block only sets up flow logs, which are off here.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/globalaccelerator/accelerator.go
    examples:
      - {before: [{flow_logs_enabled: false, flow_logs_s3_bucket: ""}], after: [], is: spurious}
      - {before: [{flow_logs_enabled: true, flow_logs_s3_bucket: logs}], after: [], is: real}

  - id: aws.networking.accelerator-check-path
    types: [aws_globalaccelerator_endpoint_group]
    paths: [health_check_path]
    default: {values: ["", /]}
    why: Global Accelerator checks the root path unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/8ed579596/CHANGELOG.md?plain=1#L2850
    examples:
      - {before: /, after: null, is: spurious}
      - {before: /health, after: null, is: real}

  - id: aws.networking.mesh-default-spec
    types: [aws_appmesh_mesh]
    paths: [spec]
    default: {block: {}}
    why: App Mesh returns an empty specification where the configuration has none.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/appmesh/mesh.go
    examples:
      - {before: [{egress_filter: []}], after: [], is: spurious}
      - {before: [{egress_filter: [{type: ALLOW_ALL}]}], after: [], is: real}
