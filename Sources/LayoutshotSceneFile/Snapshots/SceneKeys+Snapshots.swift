import LayoutshotLayout
import LayoutshotScene

extension SceneKeys {
    static let snapshots: Key<SceneDocument> = Key(
        "snapshots", SnapshotKeys.axis("snapshots", of: SnapshotKeys.matrix),
        "The variants that snapshot tests check: a matrix, or a list of them."
    ) { $0.scene.snapshots = SnapshotSettings($1) }
}
