/// The path of each page of a run, from what was given as its output: a file, a folder or a pattern.
struct OutputNames {
    private static let fields: [String] = ["scene", "index", "offset"] + VariantAxis.allCases.map(\.rawValue)

    /// Pages of one PDF share a path.
    private(set) var pathOfPage: [String] = []
    /// One for each file that is to be written.
    private(set) var files: [String] = []
    private(set) var warnings: [Diagnostic] = []
    let collisionHint: String

    static func isFolder(_ output: String) -> Bool {
        !output.isEmpty && ["", ".", ".."].contains(FilePaths.name(of: output))
    }

    init(_ output: String, for plan: RenderPlan) throws {
        let axes: [VariantAxis] = plan.options.isSheet ? [] : plan.options.variants.varyingAxes
        let ending: String = "." + plan.format.fileExtension
        let name: String =
            "{scene}" + axes.map { "-{\($0.rawValue)}" }.joined() + (plan.format == .pdf ? "" : "-{index}") + ending
        collisionHint = "write to a folder (out/), a pattern such as '\(name)', one PDF, or a --sheet"
        let pattern = try OutputPattern(
            Self.isFolder(output) ? FilePaths.join(output, name) : output, fields: Self.fields)
        if plan.options.isSheet { try nameSheet(by: pattern, in: plan) } else { namePictures(by: pattern, in: plan) }
        var seen: Set<String> = []
        files = plan.format == .pdf ? pathOfPage.filter { seen.insert($0).inserted } : pathOfPage
        if !pattern.hasFields, files.count > 1, output != "/dev/null" {
            throw LayoutshotError(
                .outputCollision, "\(files.count) pictures would all be written to '\(output)'", hint: collisionHint)
        }
    }

    private mutating func nameSheet(by pattern: OutputPattern, in plan: RenderPlan) throws {
        let varying: [String] =
            plan.options.variants.varyingAxes.map(\.rawValue) + (plan.hasManyPositions ? ["offset"] : [])
        if let field = varying.first(where: pattern.uses) {
            throw LayoutshotError(
                .badPattern, "a sheet is one file, so its name cannot hold {\(field)}", hint: "name it like sheet.png"
            )
        }
        pathOfPage = plan.takes.prefix(1).map { Self.path(pattern, $0.scene, offset: $0.positions[0].name, index: 0) }
    }

    /// `{index}` starts again for each variant that the path tells apart, and otherwise counts on.
    private mutating func namePictures(by pattern: OutputPattern, in plan: RenderPlan) {
        var counts: [String: Int] = [:]
        let namesSections: Bool = Set(plan.takes[0].positions.map(\.sectionNames)).count > 1
        for take in plan.takes {
            let series: String = Self.path(pattern, take.scene, offset: "", index: 0)
            let start: Int = counts[series, default: 0]
            pathOfPage += take.positions.enumerated().map { number, position in
                let sections: [String] =
                    namesSections ? position.sectionNames.map { "_\($0.section)-\($0.offset)" } : []
                let offset: String = position.name + sections.joined()
                return Self.path(pattern, take.scene, offset: offset, index: start + number, of: plan.pictureCount)
            }
            counts[series] = start + take.positions.count
        }
        guard pattern.uses("index"), !pattern.uses("offset"), let last = plan.takes.last?.scene else { return }
        let count: Int = counts[Self.path(pattern, last, offset: "", index: 0), default: 0]
        let next: String = Self.path(pattern, last, offset: "", index: count, of: plan.pictureCount)
        if FileStatus(next) != nil { warnings.append(Self.warning(stale: next)) }
    }

    /// For a file that has the number after a sequence's last.
    static func warning(stale path: String) -> Diagnostic {
        Diagnostic(
            .warning, .staleOutput, "'\(path)' is left from a longer run and is not part of this one",
            hint: "remove the old pictures before joining these into a sequence")
    }

    /// Indexes have four digits, or five in a run that needs them, so that names sort in order.
    static func path(_ pattern: OutputPattern, _ scene: Scene, offset: String, index: Int, of total: Int = 1)
        -> String
    {
        pattern.expand { field in
            switch field {
            case "scene": scene.name
            case "index":
                String(repeating: "0", count: max(0, (total > 10_000 ? 5 : 4) - String(index).count)) + String(index)
            default: VariantAxis(rawValue: field)?.value(in: scene) ?? offset
            }
        }
    }
}
