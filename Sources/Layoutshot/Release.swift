/// Facts about this release of Layoutshot.
package enum Release {
    package static let version: String = "0.1.0"
}
