import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// Work stops at its first error. These look for the others, so that one run reports all of a scene's.
extension Scene {
    /// The most images that are opened, and the most items that are tried.
    private static let searchLimit: Int = 1_000
    private static let errorLimit: Int = 100

    /// Runs `work`. To a mistake that it throws are added the scene's other errors, and the warnings about its files,
    /// which often explain it.
    func reportingErrors<Value>(_ work: () throws -> Value) throws -> Value {
        do {
            return try LayoutshotError.wrapping(work)
        } catch var error as LayoutshotError where error.cause == .input {
            let isInScene: Bool = error.diagnostics.contains {
                $0.span != nil || $0.has(.cannotDraw) || $0.has(.unreadableImage)
            }
            var said = Set<String>(error.diagnostics.map(\.message))
            if isInScene, !error.diagnostics.contains(where: { $0.has(.limit) }) {
                let others: [Diagnostic] = (fileErrors() + itemErrors() + animationErrors()).filter {
                    said.insert($0.message).inserted
                }
                error.diagnostics += others.prefix(Self.errorLimit)
            }
            error.diagnostics += readingWarnings.filter { !error.diagnostics.contains($0) }
            throw error
        }
    }

    /// The fonts and images that cannot be read.
    func fileErrors() -> [Diagnostic] {
        var found: [Diagnostic] = fontPaths.flatMap { path in errors(at: span) { _ = try FontLibrary(files: [path]) } }
        guard let resources = try? SceneResources(for: self, fonts: FontLibrary.shared(pinnedFolder: nil)) else {
            return found
        }
        var tried: Set<String> = []
        for use in imageUses() where tried.count < Self.searchLimit && tried.insert(use.name).inserted {
            found += errors(at: use.span) { _ = try resources.renderer.size(of: ImageName(use.name)) }
        }
        return found
    }

    /// What is wrong with the names in the scene, or else with the values that items give their templates.
    private func itemErrors() -> [Diagnostic] {
        // A user's layout is not run again.
        if case .custom = layout { return [] }
        let wrongNames: [Diagnostic] = problems().filter { $0.severity == .error }
        guard wrongNames.isEmpty, let laidOut = try? SceneResources(for: self).layOut(self) else { return wrongNames }
        let ids: [ElementID] = sections.enumerated().flatMap { index, section in
            (0..<min(section.items.count, section.items.pattern.count, Self.searchLimit)).map {
                .cell(section: index, item: $0)
            }
        }
        return ids.prefix(Self.searchLimit).flatMap { id in
            errors(at: nil) {
                _ = try laidOut.look(of: LayoutElement(id, frame: CGRect(x: 0, y: 0, width: 320, height: 100)))
            }
        }
    }

    private func animationErrors() -> [Diagnostic] {
        // A user's data source may have sections that the scene does not list.
        if case .custom = layout { return missingAnimationErrors() }
        return missingAnimationErrors() + scrolledSectionErrors()
    }

    private func errors(at span: SourceSpan?, of work: () throws -> Void) -> [Diagnostic] {
        do {
            try work()
            return []
        } catch {
            let failure: LayoutshotError = LayoutshotError(wrapping: error).placed(at: span)
            return failure.cause == .input ? failure.diagnostics : []
        }
    }
}
