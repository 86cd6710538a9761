from attune_mcp.cli.main import main

main()
