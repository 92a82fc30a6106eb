/// The files of an animation, from what was given as its output: a file, a folder or a pattern.
struct AnimationNames {
    /// One for each frame, or a single one.
    let paths: [String]
    private(set) var warnings: [Diagnostic] = []

    static func pattern(_ output: String) throws -> OutputPattern {
        try OutputPattern(
            OutputNames.isFolder(output) ? FilePaths.join(output, "{scene}-{index}.png") : output,
            fields: ["scene", "index"] + VariantAxis.allCases.map(\.rawValue))
    }

    /// - Parameters:
    ///   - frames: The frames that get a file each; nil when one file holds them all.
    ///   - total: How many frames the animation has.
    init(_ output: String, scene: Scene, frames: Range<Int>?, of total: Int) throws {
        let pattern: OutputPattern = try Self.pattern(output)
        func path(_ index: Int) -> String { OutputNames.path(pattern, scene, offset: "", index: index, of: total) }
        paths = (frames ?? 0..<1).map(path)
        if frames?.count == total, pattern.uses("index"), FileStatus(path(total)) != nil {
            warnings = [OutputNames.warning(stale: path(total))]
        }
    }
}
