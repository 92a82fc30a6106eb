/// Facts about this release of Layoutshot.
package enum Release {
    package static let version: String = "0.2.0"
    /// Goes up whenever a correction changes the frames or pixels of scenes that have not changed. References record
    /// it, and docs/snapshots.md says what each one corrected.
    package static let drawingRevision: Int = 2
}
