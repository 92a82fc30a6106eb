extension SceneKeys {
    static let snapshots: Key<SceneDocument> = Key("snapshots", "The variants that snapshot tests check.", .anything) {
        _, node, _ in
        throw node.place.error("not-built", "'snapshots' is not built yet", hint: "remove it for now")
    }
}
