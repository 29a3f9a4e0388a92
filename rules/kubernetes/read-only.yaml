rules:
  - id: kubernetes.manifest.server-fields
    types: [kubernetes_manifest]
    paths: [object.metadata.creationTimestamp, object.metadata.deletionGracePeriodSeconds, object.metadata.deletionTimestamp, object.metadata.generation,
      object.metadata.managedFields, object.metadata.resourceVersion, object.metadata.selfLink, object.metadata.uid]
    computed: true
    why: The API server assigns these when it writes the object.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2547
    examples:
      - {path: ".", before: {object: {metadata: {uid: null}, spec: {resources: {limits: {cpu: "1"}}}}}, after: {object: {metadata: {uid: (unknown)},
         spec: {resources: {limits: {cpu: "1000m"}}}}}, is: spurious}
      - {path: ".", before: {object: {metadata: {uid: null}, spec: {resources: {limits: {cpu: "1"}}}}}, after: {object: {metadata: {uid: (unknown)},
         spec: {resources: {limits: {cpu: "100m"}}}}}, is: real}

  - id: kubernetes.manifest.controller-bookkeeping
    types: [kubernetes_manifest]
    paths: ['object.metadata.annotations["deprecated.daemonset.template.generation"]', 'object.metadata.annotations["deployment.kubernetes.io/revision"]']
    volatile: {planned: removal}
    why: Controllers count the rollouts of a workload in these annotations.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2941
    examples:
      - {path: object, before: {metadata: {annotations: {deprecated.daemonset.template.generation: "2", a: b}}}, after: {metadata: {annotations: {a: b}}},
         is: spurious}
      - {path: object, before: {metadata: {annotations: {revision: "2", a: b}}}, after: {metadata: {annotations: {a: b}}}, is: real}

  - id: kubernetes.load-balancer.first-address
    types: [kubernetes_service, kubernetes_service_v1, kubernetes_ingress, kubernetes_ingress_v1]
    paths: [status.load_balancer.ingress]
    default: {same_as: ingress, side: stored}
    why: The read-only address fills in once the load balancer is ready.
    fix: Set wait_for_load_balancer.
    source: [https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_service_v1.go,
      https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_ingress_v1.go]
    examples:
      - {in: drift, before: [], after: [{ip: 192.0.2.1}], is: spurious}
      - {in: drift, before: [{ip: 192.0.2.1}], after: [{ip: 192.0.2.2}], is: real}
      - {in: drift, before: [{ip: 192.0.2.1}], after: [], is: real}
