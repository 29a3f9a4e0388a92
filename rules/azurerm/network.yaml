resources:
  azurerm_bastion_host: {unique: [name, resource_group_name]}
  azurerm_express_route_circuit: {secret: [service_key]}
  azurerm_ip_group: {unique: [name, resource_group_name], held_by: [azurerm_firewall_policy_rule_collection_group]}
  azurerm_ip_group_cidr: {class: disposable}
  azurerm_lb: {unique: [name, resource_group_name]}
  azurerm_lb_backend_address_pool: {unique: [name, loadbalancer_id]}
  azurerm_lb_backend_address_pool_address: {class: disposable, unique: [name, backend_address_pool_id]}
  azurerm_lb_nat_pool: {class: disposable, unique: [name, loadbalancer_id, resource_group_name]}
  azurerm_lb_nat_rule: {class: disposable, unique: [name, loadbalancer_id, resource_group_name]}
  azurerm_lb_outbound_rule: {class: disposable, unique: [name, loadbalancer_id]}
  azurerm_lb_probe: {class: disposable, unique: [name, loadbalancer_id], held_by: [azurerm_lb_rule]}
  azurerm_lb_rule: {class: disposable, unique: [name, loadbalancer_id]}
  azurerm_nat_gateway: {unique: [name, resource_group_name]}
  azurerm_nat_gateway_public_ip_association: {class: disposable}
  azurerm_nat_gateway_public_ip_prefix_association: {class: disposable}
  azurerm_network_connection_monitor: {class: disposable}
  azurerm_network_ddos_protection_plan: {unique: [name, resource_group_name], held_by: [azurerm_virtual_network]}
  azurerm_network_interface:
    unique: [name, resource_group_name]
    held_by: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine]
  azurerm_network_interface_application_gateway_backend_address_pool_association: {class: disposable}
  azurerm_network_interface_application_security_group_association: {class: disposable}
  azurerm_network_interface_backend_address_pool_association: {class: disposable}
  azurerm_network_interface_nat_rule_association: {class: disposable}
  azurerm_network_interface_security_group_association: {class: disposable}
  azurerm_network_manager_admin_rule: {class: disposable}
  azurerm_network_manager_admin_rule_collection: {class: disposable}
  azurerm_network_manager_deployment: {class: disposable}
  azurerm_network_manager_routing_rule: {class: disposable}
  azurerm_network_manager_routing_rule_collection: {class: disposable}
  azurerm_network_manager_static_member: {class: disposable}
  azurerm_network_packet_capture: {class: disposable}
  azurerm_network_security_group: {unique: [name, resource_group_name]}
  azurerm_network_security_perimeter: {unique: [name, resource_group_name]}
  azurerm_network_security_perimeter_access_rule: {class: disposable, unique: [name, network_security_perimeter_profile_id]}
  azurerm_network_security_perimeter_association: {class: disposable, unique: [name, network_security_perimeter_profile_id, resource_id]}
  azurerm_network_security_perimeter_profile: {unique: [name, network_security_perimeter_id]}
  azurerm_network_security_rule: {class: disposable, unique: [name, network_security_group_name, resource_group_name]}
  azurerm_network_watcher_flow_log: {class: disposable}
  azurerm_private_endpoint: {unique: [name, resource_group_name]}
  azurerm_private_endpoint_application_security_group_association: {class: disposable}
  azurerm_public_ip:
    unique: [name, resource_group_name]
    held_by: [azurerm_network_interface, azurerm_lb, azurerm_application_gateway, azurerm_firewall, azurerm_bastion_host, azurerm_virtual_network_gateway]
  azurerm_public_ip_prefix: {unique: [name, resource_group_name], held_by: [azurerm_public_ip]}
  azurerm_route: {class: disposable, unique: [name, route_table_name, resource_group_name]}
  azurerm_route_table: {unique: [name, resource_group_name]}
  azurerm_subnet:
    unique: [name, virtual_network_name, resource_group_name]
    held_by: [azurerm_network_interface, azurerm_lb, azurerm_private_endpoint, azurerm_application_gateway, azurerm_firewall, azurerm_bastion_host,
      azurerm_virtual_network_gateway, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool, azurerm_linux_virtual_machine_scale_set,
      azurerm_windows_virtual_machine_scale_set, azurerm_container_app_environment, azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server,
      azurerm_mssql_managed_instance]
  azurerm_subnet_nat_gateway_association: {class: disposable}
  azurerm_subnet_network_security_group_association: {class: disposable}
  azurerm_subnet_route_table_association: {class: disposable}
  azurerm_traffic_manager_azure_endpoint: {class: disposable}
  azurerm_traffic_manager_endpoint: {class: disposable, legacy: azurerm before 3.0}
  azurerm_traffic_manager_external_endpoint: {class: disposable}
  azurerm_traffic_manager_nested_endpoint: {class: disposable}
  azurerm_virtual_hub_route_table_route: {class: disposable}
  azurerm_virtual_network: {unique: [name, resource_group_name]}
  azurerm_virtual_network_dns_servers: {class: disposable}
  azurerm_virtual_network_gateway: {unique: [name, resource_group_name]}
  azurerm_virtual_network_gateway_connection: {unique: [name, resource_group_name]}
  azurerm_virtual_network_gateway_nat_rule: {class: disposable}
  azurerm_virtual_network_peering: {unique: [name, virtual_network_name, resource_group_name]}
  azurerm_vpn_gateway_nat_rule: {class: disposable}

rules:
  - id: azurerm.network.address-order
    types: [azurerm_virtual_network, azurerm_local_network_gateway, azurerm_subnet, azurerm_vpn_site, azurerm_ip_group]
    paths: [address_space, address_prefixes, address_cidrs, cidrs]
    unordered: true
    why: The order of address ranges has no effect, and the API keeps its own.
    fix: Upgrade azurerm, or list the ranges in the stored order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/23793
    examples:
      - {before: [10.0.0.0/16, 10.1.0.0/16], after: [10.1.0.0/16, 10.0.0.0/16], is: spurious}
      - {path: dns_servers, before: [10.0.0.4, 10.0.0.5], after: [10.0.0.5, 10.0.0.4], is: real}

  - id: azurerm.network.ipv6-spelling
    types: [azurerm_virtual_network, azurerm_subnet, azurerm_dns_aaaa_record, azurerm_private_dns_aaaa_record, azurerm_route]
    paths: [address_space, address_prefixes, records, address_prefix]
    format: ip
    why: The service rewrites IPv6 addresses in their short form.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dns/dns_aaaa_record_resource.go
    examples:
      - {before: ['2001:db8::/48'], after: ['2001:0DB8:0::/48'], is: spurious}
      - {before: ['2001:db8::/48'], after: ['2001:db80::/48'], is: real}

  - id: azurerm.network.pooled-ranges
    types: [azurerm_virtual_network, azurerm_subnet]
    paths: [address_space, address_prefixes]
    when: {ip_address_pool: {not: null}}
    volatile: {planned: removal, shape: '(.+)'}
    why: The ranges come from an address pool, so the configuration leaves them out.
    fix: Upgrade azurerm.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/subnet_resource.go
    examples:
      - {with: {ip_address_pool: [{number_of_ip_addresses: '256'}]}, before: [10.0.0.0/24], after: null, is: spurious}
      - {before: [10.0.0.0/24], after: null, is: real}
      - {with: {ip_address_pool: [{number_of_ip_addresses: '256'}]}, in: drift, before: [10.0.0.0/24], after: [10.0.9.0/24], is: real}

  - id: azurerm.network.delegation-actions
    types: [azurerm_subnet, azurerm_virtual_network]
    paths: [delegation.service_delegation.actions, subnet.delegation.service_delegation.actions]
    when: {name: {not: null}}
    inert: true
    why: The delegated service decides the actions, and the API ignores those that are sent.
    fix: List the actions that the service reports.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/5476
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/33481
    examples:
      - {path: delegation.service_delegation,
         before: [{name: Microsoft.Web/serverFarms, actions: [Microsoft.Network/virtualNetworks/subnets/action]}],
         after: [{name: Microsoft.Web/serverFarms, actions: []}], is: spurious}
      - {path: delegation.service_delegation,
         before: [{name: Microsoft.Web/serverFarms, actions: [Microsoft.Network/virtualNetworks/subnets/action]}],
         after: [{name: Microsoft.App/environments, actions: []}], is: real}

  - id: azurerm.network.service-endpoint-order
    types: [azurerm_subnet, azurerm_virtual_network]
    paths: [service_endpoints, subnet.service_endpoints]
    unordered: true
    why: The API appends new service endpoints, and their order has no effect.
    source:
      - https://github.com/Azure/terraform-provider-azapi/issues/445
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/subnet_resource.go
    examples:
      - {before: [Microsoft.Sql, Microsoft.Storage], after: [Microsoft.Storage, Microsoft.Sql], is: spurious}
      - {before: [Microsoft.Sql, Microsoft.Storage], after: [Microsoft.Storage.Global, Microsoft.Sql], is: real}

  - id: azurerm.network.named-members
    types: [azurerm_network_security_group, azurerm_route_table, azurerm_virtual_network, azurerm_virtual_hub_route_table]
    paths: [security_rule, route, subnet]
    unordered: {key: [name]}
    why: Rules apply by priority, routes by prefix and subnets by range, never by position.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/pull/11074
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_security_group_resource.go
    examples:
      - {before: [{name: a, priority: 100}, {name: b, priority: 200}], after: [{name: b, priority: 200}, {name: a, priority: 100}], is: spurious}
      - {before: [{name: a, priority: 100}, {name: b, priority: 200}], after: [{name: b, priority: 100}, {name: a, priority: 200}], is: real}

  - id: azurerm.network.rule-keyword-case
    types: [azurerm_network_security_rule, azurerm_network_security_group, azurerm_route, azurerm_route_table]
    paths: [access, direction, security_rule.access, security_rule.direction, next_hop_type, route.next_hop_type]
    case: true
    why: The API accepts these keywords in any letter case.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/network_security_rule_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/route_resource.go
    examples:
      - {before: allow, after: Allow, is: spurious}
      - {before: allow, after: Deny, is: real}

  - id: azurerm.network.rule-match-order
    types: [azurerm_network_security_rule, azurerm_network_security_group]
    paths: ['**.source_address_prefixes', '**.source_port_ranges', '**.destination_address_prefixes', '**.destination_port_ranges']
    unordered: true
    why: A rule matches any of its addresses and ports, whatever their order.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_security_rule_resource.go
    examples:
      - {path: destination_port_ranges, before: ['80', '443'], after: ['443', '80'], is: spurious}
      - {path: destination_port_ranges, before: ['80', '443'], after: ['443', '8080'], is: real}

  - id: azurerm.network.standalone-rules
    types: [azurerm_network_security_group]
    paths: [security_rule]
    mirror:
      types: [azurerm_network_security_rule]
      link: {network_security_group_name: name, resource_group_name: resource_group_name}
      key: name
      fields: {name: name, priority: priority, direction: direction, access: access, protocol: protocol, description: description,
        source_port_range: source_port_range, source_port_ranges: source_port_ranges, destination_port_range: destination_port_range,
        destination_port_ranges: destination_port_ranges, source_address_prefix: source_address_prefix, source_address_prefixes: source_address_prefixes,
        destination_address_prefix: destination_address_prefix, destination_address_prefixes: destination_address_prefixes,
        source_application_security_group_ids: source_application_security_group_ids,
        destination_application_security_group_ids: destination_application_security_group_ids}
    why: The group reads back rules that separate rule resources manage.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/network_security_group.html.markdown
    examples:
      - {with: {name: nsg, resource_group_name: rg},
         others: [{type: azurerm_network_security_rule, values: {network_security_group_name: nsg, resource_group_name: rg, name: web, priority: 100}}],
         before: [],
         after: [{name: web, priority: 100}], is: spurious}
      - {with: {name: nsg, resource_group_name: rg},
         others: [{type: azurerm_network_security_rule, values: {network_security_group_name: nsg, resource_group_name: rg, name: web, priority: 100}}],
         before: [],
         after: [{name: ssh, priority: 100}], is: real}

  - id: azurerm.network.standalone-routes
    types: [azurerm_route_table]
    paths: [route]
    mirror:
      types: [azurerm_route]
      link: {route_table_name: name, resource_group_name: resource_group_name}
      key: name
      fields: {name: name, address_prefix: address_prefix, next_hop_type: next_hop_type, next_hop_in_ip_address: next_hop_in_ip_address}
    why: The table reads back routes that separate route resources manage.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/route_table.html.markdown
    examples:
      - {with: {name: rt, resource_group_name: rg},
         others: [{type: azurerm_route, values: {route_table_name: rt, resource_group_name: rg, name: out, next_hop_type: None}}],
         before: [],
         after: [{name: out, next_hop_type: None}], is: spurious}
      - {with: {name: rt, resource_group_name: rg},
         others: [{type: azurerm_route, values: {route_table_name: rt, resource_group_name: rg, name: out, next_hop_type: None}}],
         before: [],
         after: [{name: out, next_hop_type: Internet}], is: real}

  - id: azurerm.network.standalone-subnets
    types: [azurerm_virtual_network]
    paths: [subnet]
    mirror:
      types: [azurerm_subnet]
      link: {virtual_network_name: name, resource_group_name: resource_group_name}
      key: name
      fields: {name: name, id: id, address_prefix: address_prefix, address_prefixes: address_prefixes,
        default_outbound_access_enabled: default_outbound_access_enabled, delegation: delegation,
        private_endpoint_network_policies: private_endpoint_network_policies,
        private_link_service_network_policies_enabled: private_link_service_network_policies_enabled, service_endpoints: service_endpoints,
        service_endpoint_policy_ids: service_endpoint_policy_ids}
    why: The network reads back subnets that separate subnet resources manage.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_network.html.markdown
    examples:
      - {with: {name: vn, resource_group_name: rg},
         others: [{type: azurerm_subnet, values: {virtual_network_name: vn, resource_group_name: rg, name: app, id: s1}}],
         before: [],
         after: [{name: app, id: s1}], is: spurious}
      - {with: {name: vn, resource_group_name: rg},
         others: [{type: azurerm_subnet, values: {virtual_network_name: vn, resource_group_name: rg, name: app, id: s1}}],
         before: [],
         after: [{name: tmp, id: s2}], is: real}

  - id: azurerm.network.associated-subnets
    types: [azurerm_route_table]
    paths: [subnets]
    mirror: {types: [azurerm_subnet_route_table_association], link: {route_table_id: id}, fields: {.: subnet_id}}
    why: The table reads back the subnets that association resources attach to it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/route_table_resource.go
    examples:
      - {with: {id: rt},
         others: [{type: azurerm_subnet_route_table_association, values: {route_table_id: rt, subnet_id: s1}}],
         before: [],
         after: [s1], is: spurious}
      - {with: {id: rt},
         others: [{type: azurerm_subnet_route_table_association, values: {route_table_id: rt, subnet_id: s1}}],
         before: [],
         after: [s2], is: real}

  - id: azurerm.network.public-ip-tier
    types: [azurerm_public_ip, azurerm_public_ip_prefix, azurerm_lb]
    paths: [sku_tier]
    default: {values: ["", Regional]}
    why: An address without a stated tier is regional.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/public_ip_resource.go
    examples:
      - {before: null, after: Regional, is: spurious}
      - {before: null, after: Global, is: real}
      - {before: Global, after: Regional, is: real}

  - id: azurerm.network.ip-version
    types: [azurerm_public_ip, azurerm_public_ip_prefix, azurerm_network_interface]
    paths: [ip_version, ip_configuration.private_ip_address_version]
    default: {values: ["", IPv4]}
    why: An address without a stated version is IPv4.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/public_ip_resource.go
    examples:
      - {before: null, after: IPv4, is: spurious}
      - {before: null, after: IPv6, is: real}
      - {before: IPv6, after: IPv4, is: real}

  - id: azurerm.network.ddos-mode
    types: [azurerm_public_ip]
    paths: [ddos_protection_mode]
    default: {values: ["", VirtualNetworkInherited]}
    why: An address without a stated mode inherits its network's DDoS protection.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/public_ip_resource.go
    examples:
      - {before: null, after: VirtualNetworkInherited, is: spurious}
      - {before: null, after: Disabled, is: real}
      - {before: Disabled, after: VirtualNetworkInherited, is: real}

  - id: azurerm.network.endpoint-policies
    types: [azurerm_virtual_network]
    paths: [private_endpoint_vnet_policies]
    default: {values: ["", Disabled]}
    why: Private endpoint policies are off on a network that does not state them.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_resource.go
    examples:
      - {before: null, after: Disabled, is: spurious}
      - {before: null, after: Basic, is: real}
      - {before: Basic, after: Disabled, is: real}

  - id: azurerm.network.connection-mode
    types: [azurerm_virtual_network_gateway_connection]
    paths: [connection_mode]
    default: {values: ["", Default]}
    why: A connection without a stated mode uses the default one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_gateway_connection_resource.go
    examples:
      - {before: null, after: Default, is: spurious}
      - {before: null, after: ResponderOnly, is: real}
      - {before: ResponderOnly, after: Default, is: real}

  - id: azurerm.network.bastion-sku
    types: [azurerm_bastion_host]
    paths: [sku]
    default: {values: ["", Basic]}
    why: A bastion from before SKUs existed is a basic one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/bastion_host_resource.go
    examples:
      - {before: null, after: Basic, is: spurious}
      - {before: null, after: Standard, is: real}
      - {before: Standard, after: Basic, is: real}

  - id: azurerm.network.complete-peering
    types: [azurerm_virtual_network_peering]
    paths: [peer_complete_virtual_networks_enabled]
    default: true
    why: A peering from before subnet peering existed joins the whole networks.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_peering_resource.go
    examples:
      - {before: null, after: true, is: spurious}
      - {before: false, after: true, is: real}

  - id: azurerm.network.masked-authorization-key
    # On a circuit connection the asterisks stand for a key that was removed.
    types: [azurerm_virtual_network_gateway_connection, azurerm_express_route_connection]
    paths: [authorization_key]
    masked: '\*{8,}'
    why: The API returns a row of asterisks in place of the authorization key.
    fix: List authorization_key under lifecycle.ignore_changes (this also hides a real change to it).
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/CHANGELOG-v3.md
      - https://github.com/hashicorp/terraform-provider-azurerm/issues/14280
      - https://github.com/Azure/azure-rest-api-specs/issues/15030
    examples:
      - {before: '*****************', after: ffffffff-ffff-4fff-8fff-ffffffffffff, is: spurious}
      - {before: eeeeeeee-eeee-4eee-8eee-eeeeeeeeeeee, after: ffffffff-ffff-4fff-8fff-ffffffffffff, is: real}
      - {before: '*****************', after: null, is: real}
      - {type: azurerm_express_route_circuit_connection, before: '*****************', after: ffffffff-ffff-4fff-8fff-ffffffffffff, is: real}

  - id: azurerm.network.gateway-keyword-case
    types: [azurerm_virtual_network_gateway, azurerm_virtual_network_gateway_connection, azurerm_express_route_circuit]
    paths: [type, vpn_type, ipsec_policy.dh_group, ipsec_policy.ike_encryption, ipsec_policy.ike_integrity, ipsec_policy.ipsec_encryption,
      ipsec_policy.ipsec_integrity, ipsec_policy.pfs_group, peering_location, service_provider_name]
    case: true
    why: The API accepts these names in any letter case.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/virtual_network_gateway_connection_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/network/express_route_circuit_resource.go
    examples:
      - {before: Vpn, after: VPN, is: spurious}
      - {before: Vpn, after: ExpressRoute, is: real}

  - id: azurerm.network.flow-log-off
    types: [azurerm_network_watcher_flow_log]
    paths: [retention_policy]
    when: {enabled: false}
    inert: true
    why: A flow log that is switched off reports no retention, whatever was sent.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_watcher_flow_log_resource.go
    examples:
      - {with: {enabled: false}, before: [{enabled: false, days: 0}], after: [{enabled: true, days: 7}], is: spurious}
      - {with: {enabled: true}, before: [{enabled: false, days: 0}], after: [{enabled: true, days: 7}], is: real}

  - id: azurerm.network.traffic-manager-case
    types: [azurerm_traffic_manager_profile]
    paths: [profile_status, traffic_routing_method]
    case: true
    why: Traffic Manager accepts these keywords in any letter case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/trafficmanager/traffic_manager_profile_resource.go
    examples:
      - {before: enabled, after: Enabled, is: spurious}
      - {before: enabled, after: Disabled, is: real}

  - id: azurerm.network.endpoint-followers
    types: [azurerm_private_endpoint]
    paths: [network_interface, private_service_connection.private_ip_address, private_dns_zone_group.id]
    computed: true
    why: Azure creates the endpoint's interface and assigns its address.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
    examples:
      - {path: .,
         before: {subnet_id: /subscriptions/1/s/a, network_interface: [{name: x}]},
         after: {subnet_id: /subscriptions/1/s/A, network_interface: (unknown)}, is: spurious}
      - {path: .,
         before: {subnet_id: /subscriptions/1/s/a, network_interface: [{name: x}]},
         after: {subnet_id: (unknown), network_interface: (unknown)}, is: real}

  - id: azurerm.network.certificate-wrapping
    types: [azurerm_virtual_network_gateway, azurerm_vpn_server_configuration]
    paths: ['**.public_cert_data']
    rewrite: [{from: '\s+', to: ''}]
    why: Line breaks in base64 certificate data do not change the certificate.
    fix: Write the data on one line.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/24725
    examples:
      - {path: vpn_client_configuration.root_certificate.public_cert_data, before: MIIC5jCCAc6g, after: "MIIC5j\nCCAc6g\n", is: spurious}
      - {path: vpn_client_configuration.root_certificate.public_cert_data, before: MIIC5jCCAc6g, after: "MIIC5J\nCCAc6g\n", is: real}

  - id: azurerm.network.empty-custom-route
    types: [azurerm_virtual_network_gateway]
    paths: [custom_route]
    default: {block: {}}
    why: A block without prefixes advertises no route.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_gateway_resource.go
    examples:
      - {before: [{address_prefixes: []}], after: [], is: spurious}
      - {before: [{address_prefixes: [10.0.0.0/8]}], after: [], is: real}

  - id: azurerm.network.no-auxiliary-mode
    types: [azurerm_network_interface]
    paths: [auxiliary_mode, auxiliary_sku]
    default: {values: ['', None]}
    why: None means that accelerated connections are off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_interface_resource.go
    examples:
      - {before: None, after: null, is: spurious}
      - {before: A1, after: null, is: real}

  - id: azurerm.network.default-resolution
    types: [azurerm_private_dns_zone_virtual_network_link]
    paths: [resolution_policy]
    default: {values: ['', Default]}
    why: A link without a policy does not fall back to public DNS.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/privatedns/private_dns_zone_virtual_network_link_resource.go
    examples:
      - {before: Default, after: null, is: spurious}
      - {before: NxDomainRedirect, after: null, is: real}

  - id: azurerm.network.ike-version
    types: [azurerm_virtual_network_gateway_connection]
    paths: [connection_protocol]
    default: {values: [IKEv2], side: stored}
    why: A connection uses IKEv2 unless told otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_gateway_connection_resource.go
    examples:
      - {before: IKEv2, after: null, is: spurious}
      - {before: IKEv1, after: null, is: real}

  - id: azurerm.network.service-endpoint-blocks
    types: [azurerm_subnet, azurerm_virtual_network]
    paths: [service_endpoint, subnet.service_endpoint]
    legacy: azurerm from 5.0
    unordered: {key: [service]}
    why: Azure returns the service endpoints of a subnet in an order of its own.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/subnet_resource.go
    examples:
      - {before: [{service: Microsoft.Sql}, {service: Microsoft.Storage}], after: [{service: Microsoft.Storage}, {service: Microsoft.Sql}], is: spurious}
      - {before: [{service: Microsoft.Sql}, {service: Microsoft.Storage}], after: [{service: Microsoft.Storage.Global}, {service: Microsoft.Sql}], is: real}

  - id: azurerm.network.attached-machine
    types: [azurerm_network_interface]
    paths: [virtual_machine_id]
    mirror:
      types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine, azurerm_virtual_machine]
      link: {network_interface_ids: id}
      fields: {.: id}
    why: The interface reads back the machine of the same state that uses it.
    source: https://github.com/hashicorp/terraform/issues/28803
    examples:
      - {with: {id: p}, others: [{type: azurerm_linux_virtual_machine, values: {network_interface_ids: [p], id: a}}],
         before: "", after: a, is: spurious}
      - {with: {id: p}, others: [{type: azurerm_linux_virtual_machine, values: {network_interface_ids: [p], id: a}}],
         before: "", after: b, is: real}

  - id: azurerm.network.associated-security-group
    types: [azurerm_subnet]
    paths: [network_security_group_id]
    legacy: azurerm before 2.0
    mirror:
      types: [azurerm_subnet_network_security_group_association]
      link: {subnet_id: id}
      fields: {.: network_security_group_id}
    why: The subnet reads back the group that an association resource attaches.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/website/docs/r/subnet.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_subnet_network_security_group_association, values: {subnet_id: p, network_security_group_id: a}}],
         before: "", after: a, is: spurious}
      - {with: {id: p}, others: [{type: azurerm_subnet_network_security_group_association, values: {subnet_id: p, network_security_group_id: a}}],
         before: "", after: b, is: real}

  - id: azurerm.network.associated-route-table
    types: [azurerm_subnet]
    paths: [route_table_id]
    legacy: azurerm before 2.0
    mirror:
      types: [azurerm_subnet_route_table_association]
      link: {subnet_id: id}
      fields: {.: route_table_id}
    why: The subnet reads back the table that an association resource attaches.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/website/docs/r/subnet.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_subnet_route_table_association, values: {subnet_id: p, route_table_id: a}}],
         before: "", after: a, is: spurious}
      - {with: {id: p}, others: [{type: azurerm_subnet_route_table_association, values: {subnet_id: p, route_table_id: a}}],
         before: "", after: b, is: real}

  - id: azurerm.network.standalone-cidrs
    types: [azurerm_ip_group]
    paths: [cidrs]
    mirror:
      types: [azurerm_ip_group_cidr]
      link: {ip_group_id: id}
      fields: {.: cidr}
    why: The group reads back ranges that separate resources manage.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/ip_group_cidr.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_ip_group_cidr, values: {ip_group_id: p, cidr: a}}],
         before: [], after: [a], is: spurious}
      - {with: {id: p}, others: [{type: azurerm_ip_group_cidr, values: {ip_group_id: p, cidr: a}}],
         before: [], after: [b], is: real}

  - id: azurerm.network.pool-rules
    types: [azurerm_lb_backend_address_pool]
    paths: [load_balancing_rules]
    mirror:
      types: [azurerm_lb_rule]
      link: {backend_address_pool_ids: id}
      fields: {.: id}
    why: The pool lists the rules of the same state that send traffic to it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/lb_backend_address_pool.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_lb_rule, values: {backend_address_pool_ids: [p], id: a}}],
         before: [], after: [a], is: spurious}
      - {with: {id: p}, others: [{type: azurerm_lb_rule, values: {backend_address_pool_ids: [p], id: a}}],
         before: [], after: [b], is: real}

  - id: azurerm.network.pool-outbound-rules
    types: [azurerm_lb_backend_address_pool]
    paths: [outbound_rules]
    mirror:
      types: [azurerm_lb_outbound_rule]
      link: {backend_address_pool_id: id}
      fields: {.: id}
    why: The pool lists the outbound rules of the same state that use it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/lb_backend_address_pool.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_lb_outbound_rule, values: {backend_address_pool_id: p, id: a}}],
         before: [], after: [a], is: spurious}
      - {with: {id: p}, others: [{type: azurerm_lb_outbound_rule, values: {backend_address_pool_id: p, id: a}}],
         before: [], after: [b], is: real}

  - id: azurerm.network.pool-nat-rules
    types: [azurerm_lb_backend_address_pool]
    paths: [inbound_nat_rules]
    mirror:
      types: [azurerm_lb_nat_rule]
      link: {backend_address_pool_id: id}
      fields: {.: id}
    why: The pool lists the NAT rules of the same state that use it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/lb_backend_address_pool.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_lb_nat_rule, values: {backend_address_pool_id: p, id: a}}],
         before: [], after: [a], is: spurious}
      - {with: {id: p}, others: [{type: azurerm_lb_nat_rule, values: {backend_address_pool_id: p, id: a}}],
         before: [], after: [b], is: real}

  - id: azurerm.network.probe-rules
    types: [azurerm_lb_probe]
    paths: [load_balancer_rules]
    mirror:
      types: [azurerm_lb_rule]
      link: {probe_id: id}
      fields: {.: id}
    why: The probe lists the rules of the same state that use it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loadbalancer/lb_probe_resource.go
    examples:
      - {with: {id: p}, others: [{type: azurerm_lb_rule, values: {probe_id: p, id: a}}],
         before: [], after: [a], is: spurious}
      - {with: {id: p}, others: [{type: azurerm_lb_rule, values: {probe_id: p, id: a}}],
         before: [], after: [b], is: real}

  - id: azurerm.network.mac-address
    types: [azurerm_network_interface]
    paths: [mac_address]
    default: {same_as: mac_address, side: stored}
    why: Azure assigns the MAC address when a machine with this interface first starts.
    source: https://github.com/hashicorp/terraform/issues/28803
    examples:
      - {in: drift, before: "", after: 00-0D-3A-11-22-33, is: spurious}
      - {in: drift, before: 00-0D-3A-11-22-33, after: "", is: real}
      - {in: drift, path: ., before: {mac_address: "", virtual_machine_id: ""}, after: {mac_address: 00-0D-3A-11-22-33, virtual_machine_id: unmanaged}, is: real}
      - {in: drift, before: 00-0D-3A-11-22-33, after: 00-0D-3A-11-22-44, is: real}
