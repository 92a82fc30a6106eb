extension SceneKeys {
    static let animations: Key<SceneDocument> = Key("animations", "Animations, by name.", .anything) { _, node, _ in
        throw node.place.error("not-built", "'animations' is not built yet", hint: "remove it for now")
    }
}

/// The animations of a scene file.
public struct SceneAnimations: Sendable {}
