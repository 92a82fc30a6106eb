extension [Scene] {
    /// Whether an output gives each of several scenes files of its own.
    package static func areToldApart(by output: String) -> Bool {
        OutputNames.isFolder(output) || output.lowercased().contains("{scene}")
    }

    /// Draws each scene into files of its own. All are planned first, so nothing is written if one has an error, or if
    /// one's output is another's output or image.
    ///
    /// - Parameter inputs: Learns of every file that is read, also when the run fails.
    package func renderEach(
        to output: String, format: PictureKind?, options: RenderOptions, inputs: InputFiles,
        progress: (_ done: Int, _ total: Int) -> Void
    ) throws -> RenderedFiles {
        inputs.add(flatMap(\.inputPaths))
        let format = try PictureKind(for: output, chosen: format)
        let runs: [(plan: RenderPlan, names: OutputNames)] = try map { scene in
            try scene.reportingErrors {
                let plan = try RenderPlan(scene, format: format, options: options, inputs: inputs)
                return (plan, try OutputNames(output, for: plan))
            }
        }
        let paths: [String] = runs.flatMap(\.names.files)
        let hasTwins: Bool = Set(map { FilePaths.caseless($0.name) }).count < count
        try OutputCheck.verify(
            paths, inputs: inputs.paths,
            collisionHint: hasTwins ? "give the scenes' files different names" : runs.first?.names.collisionHint)
        let total: Int = runs.reduce(0) { $0 + $1.plan.pictureCount }
        var done: Int = 0
        for (plan, names) in runs {
            try PictureWriter(plan: plan, names: names.pathOfPage) { try PictureWriter.Sink(path: $0, sparing: inputs) }
                .write(plan.forEachPage) { progress(done + $0, total) }
            done += plan.pictureCount
        }
        var seen: Set<Diagnostic> = []
        let warnings: [Diagnostic] = runs.flatMap { $0.plan.warnings + $0.names.warnings }
        return RenderedFiles(paths: paths, pictureCount: total, warnings: warnings.filter { seen.insert($0).inserted })
    }
}
