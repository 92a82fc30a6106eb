extension SceneKeys {
    static let lint: Key<SceneDocument> = Key("lint", "The lint rules that are silenced.", .anything) { _, node, _ in
        throw node.place.error("not-built", "'lint' is not built yet", hint: "remove it for now")
    }
}
