resources:
  google_compute_network:
    unique: [name, project]
    held_by: [google_compute_subnetwork, google_compute_firewall, google_compute_router, google_compute_route, google_compute_global_address,
              google_compute_instance]
  google_compute_subnetwork:
    unique: [name, region, project]
    held_by: [google_compute_instance, google_compute_address, google_compute_forwarding_rule, google_container_cluster]
  google_compute_address: {unique: [name, region, project], handles: [address], held_by: [google_compute_router_nat]}
  google_compute_global_address: {unique: [name, project], handles: [address]}
  google_compute_firewall: {class: disposable, unique: [name, project]}
  google_compute_route: {class: disposable, unique: [name, project]}
  google_compute_router: {unique: [name, region, project], secret: [md5_authentication_keys.key]}
  google_compute_vpn_gateway: {unique: [name, region, project]}
  google_compute_ha_vpn_gateway: {unique: [name, region, project]}
  google_compute_service_attachment: {unique: [name, region, project]}
  google_compute_network_attachment: {unique: [name, region, project]}
  google_vpc_access_connector: {unique: [name, region, project]}
  google_compute_vpn_tunnel: {unique: [name, region, project], secret: [shared_secret]}
  google_compute_router_nat: {unique: [name, router, region, project]}
  google_compute_external_vpn_gateway: {unique: [name, project], held_by: [google_compute_vpn_tunnel]}
  google_compute_interconnect: {class: stateful}
  google_compute_interconnect_attachment: {class: stateful}
  google_compute_public_delegated_prefix: {class: stateful}
  google_compute_public_advertised_prefix: {class: stateful, secret: [shared_secret]}
  google_compute_router_peer: {secret: [md5_authentication_key.key]}
  google_compute_firewall_policy_rule: {class: disposable}
  google_compute_firewall_policy_association: {class: disposable}
  google_compute_network_firewall_policy_rule: {class: disposable}
  google_compute_network_firewall_policy_association: {class: disposable}
  google_compute_region_network_firewall_policy_rule: {class: disposable}
  google_compute_region_network_firewall_policy_association: {class: disposable}
  google_compute_network_peering_routes_config: {class: disposable}
  google_compute_router_route_policy: {class: disposable}
  google_network_management_connectivity_test: {class: disposable}
  google_network_management_vpc_flow_logs_config: {class: disposable}
  google_network_security_gateway_security_policy_rule: {class: disposable}
  google_service_directory_endpoint: {class: disposable}

rules:
  - id: google.network.protocol-spelling
    types: [google_compute_firewall, google_compute_forwarding_rule, google_compute_global_forwarding_rule, google_compute_packet_mirroring,
            google_compute_*firewall_policy_rule, google_compute_*firewall_policy_with_rules]
    paths: [allow.protocol, deny.protocol, '**.ip_protocol', filter.ip_protocols]
    case: true
    why: The service ignores the case of a protocol's name.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v2.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_firewall.go
    examples:
      - {path: allow, before: [{protocol: tcp, ports: ['22']}], after: [{protocol: TCP, ports: ['22']}], is: spurious}
      - {path: allow, before: [{protocol: tcp, ports: ['22']}], after: [{protocol: UDP, ports: ['22']}], is: real}

  - id: google.network.firewall-order
    types: [google_compute_firewall]
    paths: [allow, deny, allow.ports, deny.ports, source_ranges, destination_ranges, source_tags, source_service_accounts, target_tags, target_service_accounts]
    unordered: true
    why: A firewall rule matches any of its entries, in whatever order.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_firewall.go
    examples:
      - {before: [{protocol: tcp, ports: ['80', '443']}], after: [{protocol: tcp, ports: ['443', '80']}], is: spurious}
      - {before: [{protocol: tcp, ports: ['22']}, {protocol: udp, ports: ['53']}],
         after: [{protocol: udp, ports: ['22']}, {protocol: tcp, ports: ['53']}], is: real}

  - id: google.network.firewall-any-source
    types: [google_compute_firewall]
    paths: [source_ranges]
    when: {direction: [INGRESS, null], source_tags: null, source_service_accounts: null}
    default: {values: [[0.0.0.0/0]]}
    why: An ingress rule that names no source is open to 0.0.0.0/0.
    fix: Write source_ranges explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v0.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_firewall.go
    examples:
      - {before: [0.0.0.0/0], after: [], is: spurious}
      - {with: {source_tags: [bastion]}, before: [0.0.0.0/0], after: [], is: real}
      - {before: [10.0.0.0/8], after: [], is: real}

  - id: google.network.policy-match-order
    types: [google_compute_*firewall_policy_rule, google_compute_*firewall_policy_with_rules]
    paths: ['**.match.src_address_groups', '**.match.src_ip_ranges', '**.match.src_fqdns', '**.match.src_region_codes', '**.match.src_threat_intelligences',
            '**.match.dest_address_groups', '**.match.dest_ip_ranges', '**.match.dest_fqdns', '**.match.dest_region_codes',
            '**.match.dest_threat_intelligences', '**.match.src_secure_tags', '**.match.layer4_configs', '**.target_resources', '**.target_secure_tags',
            '**.target_service_accounts']
    unordered: true
    why: A rule matches any of these entries, and the service reorders them.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {type: google_compute_network_firewall_policy_rule, path: match.src_address_groups, before: [a, b], after: [b, a], is: spurious}
      - {type: google_compute_network_firewall_policy_rule, path: match.src_address_groups, before: [a, b], after: [b, c], is: real}

  - id: google.network.profile-group-slashes
    types: [google_compute_*firewall_policy_rule]
    paths: [security_profile_group]
    rewrite: [{from: '^//?networksecurity', to: //networksecurity}]
    why: The API returns the group's name with another number of leading slashes.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_network_firewall_policy_rule.go
    examples:
      - {type: google_compute_network_firewall_policy_rule, before: /networksecurity.googleapis.com/g, after: //networksecurity.googleapis.com/g, is: spurious}
      - {type: google_compute_network_firewall_policy_rule, before: /networksecurity.googleapis.com/g, after: //networksecurity.googleapis.com/g2, is: real}

  - id: google.network.secondary-range-order
    types: [google_compute_subnetwork]
    paths: [secondary_ip_range]
    unordered: {key: [range_name]}
    why: Secondary ranges are known by name; their order means nothing.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_subnetwork.go
    examples:
      - {before: [{range_name: a, ip_cidr_range: 10.1.0.0/16}, {range_name: b}],
         after: [{range_name: b}, {range_name: a, ip_cidr_range: 10.1.0.0/16}], is: spurious}
      - {before: [{range_name: a, ip_cidr_range: 10.1.0.0/16}, {range_name: b}],
         after: [{range_name: b, ip_cidr_range: 10.1.0.0/16}, {range_name: a}], is: real}

  - id: google.network.subnetwork-purpose
    types: [google_compute_subnetwork]
    paths: [purpose]
    default: {values: ["", PRIVATE, PRIVATE_RFC_1918]}
    why: PRIVATE and PRIVATE_RFC_1918 both mean an ordinary subnetwork, which is the default.
    fix: Write PRIVATE.
    source: https://github.com/GoogleCloudPlatform/magic-modules/pull/11679
    examples:
      - {before: PRIVATE, after: PRIVATE_RFC_1918, is: spurious}
      - {before: PRIVATE, after: PRIVATE_NAT, is: real}

  - id: google.network.ipv4-only
    types: [google_compute_ha_vpn_gateway, google_compute_subnetwork, google_compute_network_peering, google_compute_interconnect_attachment,
            google_compute_instance, google_compute_instance_template, google_container_cluster]
    paths: ['**.stack_type', gateway_ip_version]
    default: {values: ["", IPV4_ONLY, IPV4]}
    why: The API leaves the stack type out on older resources, which are IPv4 only.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
    examples:
      - {path: stack_type, before: "", after: IPV4_ONLY, is: spurious}
      - {path: stack_type, before: "", after: IPV4_IPV6, is: real}

  - id: google.network.address-defaults
    types: [google_compute_address, google_compute_global_address, google_compute_forwarding_rule, google_compute_global_forwarding_rule]
    paths: [ip_version, address_type]
    default: {values: ["", IPV4, EXTERNAL]}
    why: An address is external and IPv4 unless told otherwise.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_global_address.go
    examples:
      - {before: "", after: IPV4, is: spurious}
      - {before: "", after: IPV6, is: real}

  - id: google.network.enforcement-order
    types: [google_compute_network]
    paths: [network_firewall_policy_enforcement_order]
    default: {values: ["", AFTER_CLASSIC_FIREWALL]}
    why: This is the order that a network has unless told otherwise.
    fix: Apply once.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/compute_network.html.markdown
    examples:
      - {before: null, after: AFTER_CLASSIC_FIREWALL, is: spurious}
      - {before: BEFORE_CLASSIC_FIREWALL, after: AFTER_CLASSIC_FIREWALL, is: real}

  - id: google.network.default-mtu
    types: [google_compute_network]
    paths: [mtu]
    default: {values: [0, 1460]}
    why: A network without an MTU uses 1460 bytes.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/compute_network.html.markdown
    examples:
      - {before: 0, after: 1460, is: spurious}
      - {before: 0, after: 1500, is: real}

  - id: google.network.advertised-order
    types: [google_compute_router, google_compute_router_peer]
    paths: [bgp.advertised_ip_ranges, bgp.advertised_groups, advertised_ip_ranges, advertised_groups, custom_learned_ip_ranges]
    unordered: true
    why: The router returns its ranges in its own order.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: [{range: 10.0.0.0/8}, {range: 172.16.0.0/12}], after: [{range: 172.16.0.0/12}, {range: 10.0.0.0/8}], is: spurious}
      - {before: [{range: 10.0.0.0/8}, {range: 172.16.0.0/12}], after: [{range: 172.16.0.0/12}, {range: 10.0.0.0/9}], is: real}

  - id: google.network.keepalive
    types: [google_compute_router]
    paths: [bgp.keepalive_interval]
    default: {values: [0, 20]}
    why: The API may leave out the default interval of 20 seconds.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/issues/11268
    examples:
      - {before: 0, after: 20, is: spurious}
      - {before: 0, after: 60, is: real}

  - id: google.network.nat-sets
    types: [google_compute_router_nat]
    paths: [subnetwork, subnetwork.source_ip_ranges_to_nat, subnetwork.secondary_ip_range_names, nat_ips, drain_nat_ips, rules]
    unordered: true
    why: These are sets, in which a respelled member moves.
    fix: Refer to the other resource's self_link or id, whichever the state holds.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v2.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: [{name: https://www.googleapis.com/compute/v1/projects/a/s}, {name: projects/a/t}],
         after: [{name: projects/a/t}, {name: projects/a/s}], is: spurious}
      - {before: [{name: https://www.googleapis.com/compute/v1/projects/a/s}, {name: projects/a/t}],
         after: [{name: projects/a/t}, {name: projects/b/s}], is: real}

  - id: google.network.nat-short-timeouts
    types: [google_compute_router_nat]
    paths: [udp_idle_timeout_sec, icmp_idle_timeout_sec, tcp_transitory_idle_timeout_sec]
    default: {values: [0, 30]}
    why: An older gateway does not report its default timeout of 30 seconds.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/compute_router_nat.html.markdown
    examples:
      - {before: 0, after: 30, is: spurious}
      - {before: 0, after: 1200, is: real}

  - id: google.network.nat-established-timeout
    types: [google_compute_router_nat]
    paths: [tcp_established_idle_timeout_sec]
    default: {values: [0, 1200]}
    why: An older gateway does not report its default timeout of 1200 seconds.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/compute_router_nat.html.markdown
    examples:
      - {before: 0, after: 1200, is: spurious}
      - {before: 0, after: 30, is: real}

  - id: google.network.nat-static-ports
    types: [google_compute_router_nat]
    paths: [min_ports_per_vm]
    when: {enable_dynamic_port_allocation: [false, null]}
    default: {values: [0, 64]}
    why: Static allocation gives each VM 64 ports unless told otherwise.
    fix: Set the value explicitly.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/compute_router_nat.html.markdown
    examples:
      - {before: 64, after: null, is: spurious}
      - {with: {enable_dynamic_port_allocation: true}, before: 64, after: null, is: real}

  - id: google.network.interconnect-type
    types: [google_compute_interconnect]
    paths: [interconnect_type]
    alias: [[DEDICATED, IT_PRIVATE]]
    why: IT_PRIVATE is the old name of DEDICATED.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/compute/resource_compute_interconnect.go
    examples:
      - {before: IT_PRIVATE, after: DEDICATED, is: spurious}
      - {before: IT_PRIVATE, after: PARTNER, is: real}

  - id: google.network.member-order
    types: [google_compute_service_attachment, google_compute_packet_mirroring, google_service_networking_connection, google_network_security_security_profile]
    paths: [consumer_accept_lists, consumer_reject_lists, nat_subnets, mirrored_resources.instances, mirrored_resources.subnetworks, reserved_peering_ranges,
            threat_prevention_profile.severity_overrides, threat_prevention_profile.threat_overrides]
    unordered: true
    why: The service treats this list as a set and reorders it.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/guides/version_7_upgrade.html.markdown
    examples:
      - {type: google_service_networking_connection, path: reserved_peering_ranges, before: [a, b], after: [b, a], is: spurious}
      - {type: google_service_networking_connection, path: reserved_peering_ranges, before: [a, b], after: [b], is: real}

  - id: google.network.gateway-routing-mode
    types: [google_network_services_gateway]
    paths: [routing_mode]
    default: {values: ["", EXPLICIT_ROUTING_MODE]}
    why: Explicit routing is the default, which the API leaves out.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/tpgresource/common_diff_suppress.go
    examples:
      - {before: "", after: EXPLICIT_ROUTING_MODE, is: spurious}
      - {before: "", after: NEXT_HOP_ROUTING_MODE, is: real}
